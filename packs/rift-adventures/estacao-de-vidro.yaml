- name: { pt: A Estação de Vidro, en: The Glass Station }
  type: fratura
  icon: rift/subway-train
  system:
    example: true
    game: rift
    rank: E
    currency: { moedas: 120 }
    description:
      pt: |
        Ontem, às 23h40, uma Fratura se abriu na estação Vila Aurora, fechada há trinta anos. Dona Zuleide, a vigia, desceu para ver que luz era aquela e não voltou. O caçador que a prefeitura mandou também não.
        A vizinhança fez uma vaquinha e chamou vocês. Tragam a vigia de volta e fechem a Fratura antes que o vidro chegue à rua.
      en: |
        Last night at 11:40 a rift opened in Vila Aurora station, which has been shut for thirty years. Zuleide, the night guard, went down to see what the light was, and did not come back. Nor did the hunter whom the city sent.
        The neighbours passed a hat and called you. Bring the guard home, and close the rift before the glass reaches the street.
    notes:
      pt: |
        Uma noite de três a quatro horas, para quatro personagens de Rank E. A história e os números são nossos, não do autor.

        O que aconteceu. A Fratura transforma em vidro tudo o que foi esquecido, e nada na cidade foi mais esquecido que esta estação. Os ratos foram os primeiros. Fundidos na @UUID[rift-creatures/mae-do-ninho]{Mãe do Ninho}, arrastam o que acham para junto do núcleo. Zuleide está lá, viva. Vai vitrificando devagar porque ainda há quem se lembre dela.

        Para começar, pergunte a cada jogador: o que Dona Zuleide já fez por você? Anote as respostas. Elas a salvam na última cena.

        Como conduzir. Na aba Cenas, “Ir para a cena” leva todos ao mapa, com os relógios. Leia o texto em destaque, e clique nos testes quando a ação pedir. Uma falha nunca trava a história: o grupo consegue, mas faz barulho, e você preenche um segmento de “O vidro canta”. Se ele completar, a Mãe do Ninho estará acordada.

        Se o tempo apertar, pule a luta da cena 2. Se a previsão da última cena passar de “Difícil”, conceda um descanso na cabine do túnel ou tire um rato.
      en: |
        An evening of three to four hours, for four Rank E characters. The story and its numbers are ours, not the author's.

        What happened. The rift turns whatever is forgotten to glass, and nothing in the city is more forgotten than this station. The rats went first. Fused into the @UUID[rift-creatures/mae-do-ninho]{nest's mother}, they drag all that they find down to the core. Zuleide is there, alive. She is turning slowly, because some people still remember her.

        To begin, ask each player: what did Zuleide once do for you? Write the answers down. They save her in the last scene.

        How to run it. On the Scenes tab, “Go to the scene” takes everyone to its map, with its clocks. Read the highlighted text aloud, and click a test when the action calls for it. A failure never stops the story: the party gets through, but noisily, and you fill a segment of “The glass sings”. If that completes, the mother will be awake.

        If time is short, skip the fight in scene 2. If the last scene's forecast is worse than “Hard”, grant a rest in the tunnel's signal box or take out a rat.
    clocks:
      - uuid: rift-adventures/o-vidro-canta
    scenes:
      - id: catracas
        name: { pt: As catracas, en: The turnstiles }
        map: concourse
        opponents:
          - { uuid: rift-creatures/lodo-de-soleira, name: Lodo de Soleira, count: 1 }
          - { uuid: rift-creatures/rato-de-vidro, name: Rato de Vidro, count: 3 }
        description:
          pt: |
            A escada termina num saguão onde tudo brilha. Os bancos, os cartazes, um pombo parado no meio do voo: é tudo vidro. Do outro lado das catracas, uma lanterna acesa rola devagar no chão, e a poça em volta dela respira.
          en: |
            The stairs end in a hall where everything gleams. The benches, the posters, a pigeon stopped in mid-flight: all glass. Beyond the turnstiles a lit torch rolls slowly on the floor, and the puddle around it is breathing.
        notes:
          pt: |
            Cerca de 40 minutos. A cena ensina o teste e o combate, sem grande risco.

            [[/teste graca livre]]{Pular as catracas sem tocá-las}. Elas tilintam ao menor esbarrão. Se alguém falhar, preencha um segmento de “O vidro canta”.
            [[/teste astucia conexao]]{Entender o vidro}. Só vitrificou o que ninguém procurou mais. A lanterna, com “ZULEIDE” escrito em esparadrapo, continua de plástico.
            [[/teste astucia livre]]{Ler os rastros}. Alguém foi arrastado para o túnel, reclamando. Um par de botas foi atrás, e entrou nos Achados e Perdidos.

            A luta começa quando alguém chega perto da lanterna. O lodo fica na passagem e os ratos cercam quem estiver sozinho. O último rato foge para o túnel: se escapar, preencha mais um segmento.

            A lanterna serve depois: as mariposas da cena 2 a seguem aonde for.
          en: |
            About 40 minutes. This scene teaches tests and combat, at little risk.

            [[/test grace free]]{Vault the turnstiles without a touch}. They chime at the lightest brush. If anyone fails, fill a segment of “The glass sings”.
            [[/test cunning connection]]{Understand the glass}. Only what nobody came back for has turned. The torch, with “ZULEIDE” on a strip of tape, is still plastic.
            [[/test cunning free]]{Read the tracks}. Someone was dragged towards the tunnel, complaining. A pair of boots followed, and turned off into the lost property office.

            The fight starts when anyone nears the torch. The slime holds the way through, and the rats surround whoever stands alone. The last rat runs for the tunnel: if it gets away, fill another segment.

            The torch is useful later: the moths of scene 2 follow it anywhere.
      - id: achados
        name: { pt: Achados e Perdidos, en: Lost property }
        map: storeroom
        opponents:
          - { uuid: rift-creatures/catador-de-ossos, name: Catador de Ossos, count: 2 }
          - { uuid: rift-creatures/mariposa-de-cinza, name: Mariposa de Cinza, count: 2 }
        description:
          pt: |
            Prateleiras até o teto: mil guarda-chuvas, dentaduras, um vestido de noiva. Atrás do balcão, duas figuras miúdas dividem uma jaqueta de caçador, uma em cada manga. A da esquerda bate um carimbo. “Perderam ou acharam?” De dentro de um baú, alguém espirra.
          en: |
            Shelves to the ceiling: a thousand umbrellas, false teeth, a wedding dress. Behind the counter two small figures share a hunter's jacket, one in each sleeve. The left one bangs a rubber stamp. “Lost, or found?” Inside a trunk, somebody sneezes.
        notes:
          pt: |
            Cerca de 50 minutos. Dá para sair daqui sem lutar.

            Os catadores se chamam Protocolo e Segunda Via. São vaidosos, discordam em tudo e nunca dão nada: só trocam. No baú está Téo Brandão, o caçador da prefeitura, de meias, catalogado como “item 4.112”. Por ele, querem uma lembrança querida de cada personagem, que vira uma bolinha de gude e é esquecida. Pagar com a lembrança de Zuleide custa caro na cena 4.

            [[/teste encanto livre D]]{Pechinchar}. Aceitam uma lembrança só, pelo grupo todo.
            [[/teste astucia encanto D]]{Provar que Téo é de vocês}. Com um formulário convincente, ele sai de graça.
            [[/teste graca astucia D]]{Abrir o baú enquanto discutem}. Na falha, a luta começa.

            Eles também lutam se forem ameaçados, derrubando prateleiras: preencha um segmento de “O vidro canta”. Quem jogar a lanterna longe tira as mariposas da luta. Quando um catador cai, o outro se rende e pede recibo.

            Téo não luta, mas sabe três coisas: o trem ainda passa no túnel; a Mãe do Ninho é forte e lenta (a Fraqueza dela é Graça); e Zuleide melhorava quando ele a chamava pelo nome.
          en: |
            About 50 minutes. The party can leave without a fight.

            The two scavengers are called Docket and Duplicate. They are vain, agree on nothing, and never give: they only trade. In the trunk is Téo Brandão, the city's hunter, in his socks, catalogued as “item 4,112”. For him they want one dear memory from each character, which becomes a marble and is forgotten. Paying with the memory of Zuleide costs dearly in scene 4.

            [[/test charm free D]]{Haggle}. They take a single memory for the whole party.
            [[/test cunning charm D]]{Prove that Téo is yours}. With a convincing form, he goes free.
            [[/test grace cunning D]]{Open the trunk while they argue}. On a failure, the fight starts.

            They also fight if threatened, and bring shelves down: fill a segment of “The glass sings”. Throwing the torch away takes the moths out of the fight. When one scavenger falls, the other surrenders and asks for a receipt.

            Téo does not fight, but he knows three things: the train still runs in the tunnel; the mother is strong and slow (her weakness is Grace); and Zuleide got better whenever he called her by name.
      - id: tunel
        name: { pt: O túnel, en: The tunnel }
        map: tunnel
        tension: true
        clocks:
          - uuid: rift-adventures/o-trem-das-23h40
        description:
          pt: |
            Trezentos metros de túnel, lisos como o lado de dentro de uma garrafa. Vocês estão no meio quando um alto-falante estala: “Senhores passageiros, aguardem atrás da faixa amarela.” Não há faixa amarela. Um vento morno começa a soprar.
          en: |
            Three hundred metres of tunnel, smooth as the inside of a bottle. You are halfway along when a loudspeaker crackles: “Passengers, please wait behind the yellow line.” There is no yellow line. A warm wind begins to blow.
        notes:
          pt: |
            Cerca de 30 minutos. É uma Cena de Tensão, sem combate: a cada rodada, cada personagem faz um teste ou ajuda alguém. Quando todos tiverem agido, abra o painel de relógios (tecla K) e clique em “+1 rodada”.

            [[/teste impeto graca D Rl8]]{Correr até a outra plataforma}. Três falhas seguidas racham o piso, e é preciso uma nova abordagem: religar o sinal vermelho (Astúcia + Conexão), ou dar sinal para o trem como quem tem bilhete (Encanto + livre). Aceite outras ideias.

            Se o trem chegar antes, todos fazem [[/teste graca livre]]{Espremer-se num nicho}. Quem falhar perde [[/r 1d6]] de Vida, e “O vidro canta” ganha dois segmentos. De um jeito ou de outro, o grupo chega.

            No fim do túnel fica a cabine de sinalização, onde Zuleide guardava o café. Dá para [[/descanso]]{descansar} ali, mas ela paga a espera: “Dona Zuleide vira vidro” começa a cena 4 com dois segmentos.
          en: |
            About 30 minutes. This is a tension scene, with no combat: each round, each character makes a test or helps someone. When all have acted, open the clock panel (the K key) and click “+1 round”.

            [[/test drive grace D Rl8]]{Run for the far platform}. Three failures in a row crack the floor, and call for a new approach: rewire the red signal (Cunning + Connection), or flag the train down like someone with a ticket (Charm + free). Accept other ideas.

            If the train comes first, everyone tries to [[/test grace free]]{Squeeze into an alcove}. Whoever fails loses [[/r 1d6]] Health, and “The glass sings” gains two segments. One way or another, the party gets there.

            At the end of the tunnel is the signal box where Zuleide kept her coffee. The party can [[/rest]]{rest} there, but she pays for the wait: “Zuleide turns to glass” starts scene 4 with two segments.
      - id: ninho
        name: { pt: O fim da linha, en: The end of the line }
        map: nest
        clocks:
          - uuid: rift-adventures/dona-zuleide-vira-vidro
        opponents:
          - { uuid: rift-creatures/mae-do-ninho, name: Mãe do Ninho, count: 1 }
          - { uuid: rift-creatures/rato-de-vidro, name: Rato de Vidro, count: 2 }
        description:
          pt: |
            Os trilhos acabam numa rotunda forrada de tudo o que a cidade perdeu. Ao fundo pulsa um cristal do tamanho de um vagão, e encostada nele está Dona Zuleide, de vidro até os joelhos. “Demoraram”, ela diz. Então o monte de cacos entre vocês e ela abre duzentos olhos.
          en: |
            The rails end in a roundhouse lined with everything that the city has lost. At the back throbs a crystal the size of a carriage, and against it leans Zuleide, glass to the knees. “You took your time,” she says. Then the heap of shards between you and her opens two hundred eyes.
        notes:
          pt: |
            Cerca de 70 minutos, com o desfecho.

            Se “O vidro canta” não completou, a Mãe acorda devagar, e o grupo se posiciona onde quiser antes da iniciativa. Se completou, ela já esperava: some um rato à luta.

            Ela abre com a Chuva de Cacos onde pegar mais gente, morde quem a feriu por último e solta a ninhada ao perder metade da Vida. Os ratos vão em quem chegar perto de Zuleide. Quando a Mãe cai, eles se desfazem em areia.

            O relógio de Zuleide anda sozinho a cada rodada. Quem gastar a vez contando em voz alta o que ela fez por si testa [[/teste encanto conexao]]{Lembrar-se dela}, e um sucesso esvazia dois segmentos. Vale uma vez por personagem, e não vale para quem vendeu essa lembrança.

            Depois da luta: [[/teste impeto conexao]]{Quebrar o núcleo}. Ele quebra de qualquer jeito, mas quem falhar fica com uma mecha de cabelo de vidro para sempre. O trem das 23h40 para, abre as portas e leva todos à superfície.

            Se Zuleide vitrificou, sai carregada, e volta a si depois de uma semana de visitas da vizinhança. Se o grupo cair, acorda nos Achados e Perdidos, etiquetado, devendo um favor a quem sobrou atrás do balcão.

            Por fim, clique em “Fechar a Fratura” para oferecer as recompensas. Um gancho: o bilhete que Téo achou no núcleo tem a data de amanhã e o nome de outra estação.
          en: |
            About 70 minutes, with the ending.

            If “The glass sings” is not complete, the mother wakes slowly, and the party may take any positions before initiative. If it is, she was waiting: add a rat to the fight.

            She opens with her rain of shards wherever it catches the most, bites whoever hurt her last, and sheds her litter at half Health. The rats go for anyone who nears Zuleide. When the mother falls, they crumble to sand.

            Zuleide's clock moves by itself each round. Anyone who spends a turn telling aloud what she once did for them tests [[/test charm connection]]{Remember her}, and a success empties two segments. It works once for each character, and not for one who sold that memory.

            After the fight: [[/test drive connection]]{Break the core}. It breaks either way, but whoever fails keeps a lock of glass hair for good. The 11:40 stops, opens its doors and takes everyone up to the street.

            If Zuleide has turned, she is carried out, and comes round after a week of the neighbours' visits. If the party falls, they wake in the lost property office, labelled, and owing a favour to whoever is left behind the counter.

            Last, click “Close the rift” to offer the rewards. A hook: the ticket that Téo finds in the core bears tomorrow's date and the name of another station.
  items:
    - name: { pt: Café da Dona Zuleide, en: Zuleide's coffee }
      type: consumable
      icon: rift/coffee-cup
      system:
        quantity: 2
        effects: [{ type: healing, formula: 2d6 }]
        description:
          {
            pt: Levanta defunto. Ela jura que é só modo de dizer.,
            en: It would raise the dead. She swears that is only a saying.,
          }
        example: true
    - name: { pt: Jaqueta do Téo, en: Téo's jacket }
      type: gear
      icon: rift/sleeveless-jacket
      system:
        bonuses: [{ subject: maxVida, floor: 3 }]
        description:
          {
            pt: Ele não a quer de volta. As mangas nunca mais foram as mesmas.,
            en: He does not want it back. The sleeves have never been the same.,
          }
        example: true
    - name: { pt: Lasca do núcleo, en: Shard of the core }
      type: loot
      icon: rift/crystal-shine
      system:
        quantity: 4
        description:
          {
            pt: Quem olha através dela se lembra de onde deixou alguma coisa.,
            en: Whoever looks through it remembers where they left something.,
          }
        example: true
