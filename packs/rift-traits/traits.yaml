- name: { pt: Plantão no pronto-socorro, en: Night shifts in the ER }
  type: trait
  icon: rift/first-aid-kit
  folder: { pt: Ofícios, en: Trades }
  system:
    bonus: 2
    description:
      pt: Estancar sangue, decidir quem vai primeiro e manter a mão firme no meio da gritaria.
      en: Stopping the bleeding, deciding who goes first and keeping a steady hand amid the shouting.
    example: true
- name: { pt: Entregas de moto na chuva, en: Motorbike deliveries in the rain }
  type: trait
  icon: rift/full-motorcycle-helmet
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Achar o atalho, passar onde não cabe e cair do jeito certo.
      en: Finding the shortcut, squeezing through where there is no room and falling the right way.
    example: true
- name: { pt: Aprendiz de chaveiro, en: Locksmith's apprentice }
  type: trait
  icon: rift/lockpicks
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Fechaduras, trincos, cofres e tudo o que alguém jurou que não abria.
      en: Locks, latches, safes and everything that someone swore would not open.
    example: true
- name: { pt: Dez anos de feira livre, en: Ten years at the street market }
  type: trait
  icon: rift/fruit-bowl
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Pechinchar, farejar golpe e se fazer ouvir do outro lado da rua.
      en: Haggling, smelling a scam and being heard from across the street.
    example: true
- name: { pt: Servente de obra, en: Construction hand }
  type: trait
  icon: rift/brick-wall
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Saber qual parede segura o teto, e qual só finge.
      en: Knowing which wall holds up the ceiling, and which only pretends to.
    example: true
- name: { pt: Brigada de incêndio, en: Fire brigade }
  type: trait
  icon: rift/fire-axe
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Entrar de onde todos estão saindo, e voltar com alguém nos ombros.
      en: Going in where everyone is coming out, and returning with someone over a shoulder.
    example: true
- name: { pt: Conserta qualquer coisa com arame, en: Fixes anything with wire }
  type: trait
  icon: rift/auto-repair
  folder: Ofícios
  system:
    bonus: 2
    description:
      pt: Motores, rádios e engenhocas. Não fica bonito, mas aguenta até a saída.
      en: Engines, radios and gadgets. It will not be pretty, but it will hold until the exit.
    example: true
- name: { pt: Cresceu na beira do rio, en: Grew up by the river }
  type: trait
  icon: rift/canoe
  folder: { pt: Origens, en: Origins }
  system:
    bonus: 2
    description:
      pt: Nadar contra a corrente, remar no escuro e ler o tempo pelo cheiro.
      en: Swimming against the current, rowing in the dark and telling the weather by its smell.
    example: true
- name: { pt: Cria de roda de capoeira, en: Raised in the capoeira circle }
  type: trait
  icon: rift/high-kick
  folder: Origens
  system:
    bonus: 2
    description:
      pt: Gingar, cair de pé e perceber a rasteira antes de ela sair.
      en: Swaying, landing on both feet and seeing the sweep before it comes.
    example: true
- name: { pt: Aprendeu com a avó benzedeira, en: Taught by a faith-healer grandmother }
  type: trait
  icon: rift/herbs-bundle
  folder: Origens
  system:
    bonus: 2
    description:
      pt: Reconhecer quebranto, mau agouro e a folha certa para cada um.
      en: Knowing the evil eye, a bad omen and the right leaf for each.
    example: true
- name: { pt: Caçula de sete irmãos, en: Youngest of seven }
  type: trait
  icon: rift/sprint
  folder: Origens
  system:
    bonus: 2
    description:
      pt: Sumir na hora certa, comer depressa e pôr a culpa em outro.
      en: Vanishing at the right moment, eating fast and blaming someone else.
    example: true
- name: { pt: Sobrenome que abre portas, en: A surname that opens doors }
  type: trait
  icon: rift/wax-seal
  folder: Origens
  system:
    bonus: 2
    description:
      pt: Salões, gabinetes e gente que deve favores à família.
      en: Ballrooms, offices and people who owe the family a favor.
    example: true
- name: { pt: Rato de biblioteca, en: Bookworm }
  type: trait
  icon: rift/book-pile
  folder: Origens
  system:
    bonus: 2
    description:
      pt: Já leu sobre isso em algum lugar, e quase sempre lembra onde.
      en: Has read about this somewhere, and nearly always remembers where.
    example: true
- name: { pt: Três dias sem achar a saída, en: Three days looking for the exit }
  type: trait
  icon: rift/maze
  folder: { pt: Marcas da Fratura, en: Marks of the Rift }
  system:
    bonus: 2
    description:
      pt: Racionar água, marcar o caminho e não perder a cabeça no escuro.
      en: Rationing water, marking the way and keeping a cool head in the dark.
    example: true
- name: { pt: Ouve o zumbido das fendas, en: Hears the rifts hum }
  type: trait
  icon: rift/sound-waves
  folder: Marcas da Fratura
  system:
    bonus: 2
    description:
      pt: Os dentes doem um pouco antes de alguma coisa atravessar.
      en: Their teeth ache just before something comes through.
    example: true
- name: { pt: Carregou a mochila de um veterano, en: Carried a veteran's pack }
  type: trait
  icon: rift/backpack
  folder: Marcas da Fratura
  system:
    bonus: 2
    description:
      pt: Viu de perto como os grandes trabalham, e anotou os erros.
      en: Saw up close how the greats work, and took notes on their mistakes.
    example: true
- name: { pt: Desossa monstros por encomenda, en: Butchers monsters to order }
  type: trait
  icon: rift/meat-cleaver
  folder: Marcas da Fratura
  system:
    bonus: 2
    description:
      pt: Sabe onde fica o que vale dinheiro, e onde a carapaça é mais fina.
      en: Knows where the valuable parts are, and where the shell is thinnest.
    example: true
- name: { pt: Mente sem piscar, en: Lies without blinking }
  type: trait
  icon: rift/domino-mask
  folder: { pt: Temperamento, en: Temperament }
  system:
    bonus: 2
    description:
      pt: Histórias inventadas na hora, com nome, data e testemunha.
      en: Stories made up on the spot, with a name, a date and a witness.
    example: true
- name: { pt: Dorme com um olho aberto, en: Sleeps with one eye open }
  type: trait
  icon: rift/semi-closed-eye
  folder: Temperamento
  system:
    bonus: 2
    description:
      pt: Emboscadas, passos no corredor e silêncios compridos demais.
      en: Ambushes, footsteps in the corridor and silences that last too long.
    example: true
- name: { pt: Teimosia de mula, en: Stubborn as a mule }
  type: trait
  icon: rift/donkey
  folder: Temperamento
  system:
    bonus: 2
    description:
      pt: Continuar quando o corpo, o bom senso e os amigos já pediram para parar.
      en: Going on when the body, common sense and friends have all asked to stop.
    example: true
