- name: Plantão no pronto-socorro
  type: trait
  icon: rift/first-aid-kit
  folder: Ofícios
  system:
    bonus: 2
    description: Estancar sangue, decidir quem vai primeiro e manter a mão firme no meio da gritaria.
    example: true
- name: Entregas de moto na chuva
  type: trait
  icon: rift/full-motorcycle-helmet
  folder: Ofícios
  system:
    bonus: 2
    description: Achar o atalho, passar onde não cabe e cair do jeito certo.
    example: true
- name: Aprendiz de chaveiro
  type: trait
  icon: rift/lockpicks
  folder: Ofícios
  system:
    bonus: 2
    description: Fechaduras, trincos, cofres e tudo o que alguém jurou que não abria.
    example: true
- name: Dez anos de feira livre
  type: trait
  icon: rift/fruit-bowl
  folder: Ofícios
  system:
    bonus: 2
    description: Pechinchar, farejar golpe e se fazer ouvir do outro lado da rua.
    example: true
- name: Servente de obra
  type: trait
  icon: rift/brick-wall
  folder: Ofícios
  system:
    bonus: 2
    description: Saber qual parede segura o teto, e qual só finge.
    example: true
- name: Brigada de incêndio
  type: trait
  icon: rift/fire-axe
  folder: Ofícios
  system:
    bonus: 2
    description: Entrar de onde todos estão saindo, e voltar com alguém nos ombros.
    example: true
- name: Conserta qualquer coisa com arame
  type: trait
  icon: rift/auto-repair
  folder: Ofícios
  system:
    bonus: 2
    description: Motores, rádios e engenhocas. Não fica bonito, mas aguenta até a saída.
    example: true
- name: Cresceu na beira do rio
  type: trait
  icon: rift/canoe
  folder: Origens
  system:
    bonus: 2
    description: Nadar contra a corrente, remar no escuro e ler o tempo pelo cheiro.
    example: true
- name: Cria de roda de capoeira
  type: trait
  icon: rift/high-kick
  folder: Origens
  system:
    bonus: 2
    description: Gingar, cair de pé e perceber a rasteira antes de ela sair.
    example: true
- name: Aprendeu com a avó benzedeira
  type: trait
  icon: rift/herbs-bundle
  folder: Origens
  system:
    bonus: 2
    description: Reconhecer quebranto, mau agouro e a folha certa para cada um.
    example: true
- name: Caçula de sete irmãos
  type: trait
  icon: rift/sprint
  folder: Origens
  system:
    bonus: 2
    description: Sumir na hora certa, comer depressa e pôr a culpa em outro.
    example: true
- name: Sobrenome que abre portas
  type: trait
  icon: rift/wax-seal
  folder: Origens
  system:
    bonus: 2
    description: Salões, gabinetes e gente que deve favores à família.
    example: true
- name: Rato de biblioteca
  type: trait
  icon: rift/book-pile
  folder: Origens
  system:
    bonus: 2
    description: Já leu sobre isso em algum lugar, e quase sempre lembra onde.
    example: true
- name: Três dias sem achar a saída
  type: trait
  icon: rift/maze
  folder: Marcas da Fratura
  system:
    bonus: 2
    description: Racionar água, marcar o caminho e não perder a cabeça no escuro.
    example: true
- name: Ouve o zumbido das fendas
  type: trait
  icon: rift/sound-waves
  folder: Marcas da Fratura
  system:
    bonus: 2
    description: Os dentes doem um pouco antes de alguma coisa atravessar.
    example: true
- name: Carregou a mochila de um veterano
  type: trait
  icon: rift/backpack
  folder: Marcas da Fratura
  system:
    bonus: 2
    description: Viu de perto como os grandes trabalham, e anotou os erros.
    example: true
- name: Desossa monstros por encomenda
  type: trait
  icon: rift/meat-cleaver
  folder: Marcas da Fratura
  system:
    bonus: 2
    description: Sabe onde fica o que vale dinheiro, e onde a carapaça é mais fina.
    example: true
- name: Mente sem piscar
  type: trait
  icon: rift/domino-mask
  folder: Temperamento
  system:
    bonus: 2
    description: Histórias inventadas na hora, com nome, data e testemunha.
    example: true
- name: Dorme com um olho aberto
  type: trait
  icon: rift/semi-closed-eye
  folder: Temperamento
  system:
    bonus: 2
    description: Emboscadas, passos no corredor e silêncios compridos demais.
    example: true
- name: Teimosia de mula
  type: trait
  icon: rift/donkey
  folder: Temperamento
  system:
    bonus: 2
    description: Continuar quando o corpo, o bom senso e os amigos já pediram para parar.
    example: true
