- name: { pt: O Sino Afogado, en: The Drowned Bell }
  type: fratura
  icon: lua/ringing-bell
  system:
    example: true
    game: lua
    level: 1
    currency: { moedas: 80 }
    description:
      pt: |
        Uma vez por ano, na lua mais cheia, os mortos de Remanso sobem o rio para dançar com os vivos. À meia-noite toca o sino da capela afogada, e eles voltam para casa.
        Vocês vieram pela festa. A meia-noite passou, o sino não tocou, e os mortos estão começando a perguntar por quê.
      en: |
        Once a year, at the fullest moon, the dead of Remanso come up the river to dance with the living. At midnight the bell of the drowned chapel rings, and they go home.
        You came for the feast. Midnight has passed, the bell has not rung, and the dead are starting to ask why.
    notes:
      pt: |
        Uma noite de três a quatro horas, para quatro personagens de nível 1. A história e os números são nossos, não dos autores.

        O que aconteceu. Bento, o sineiro, enviuvou na primavera. Para ter mais que uma noite com Inácia, tirou o badalo de prata e pagou a uns salteadores para sumirem com ele. Não sabia que o morto que vê a lua se pôr do lado de cá esquece quem foi e vira @UUID[lua-opponents/alma-penada]{alma penada}. Para piorar, a @UUID[lua-adventures/sentinela-do-sino]{sentinela} da capela ainda cumpre a última ordem que ele deu: “que ninguém toque este sino”.

        Para começar, pergunte a cada jogador: quem você esperava ver na dança? Essas pessoas estão na praça, e também correm perigo.

        Como conduzir. Na aba Cenas, “Ir para a cena” leva todos ao mapa, com os relógios. Leia o texto em destaque, e clique nos testes quando a ação pedir. Uma falha nunca trava a história: o grupo consegue, mas demora, e você preenche um segmento de “A lua se põe”. Um descanso custa dois. Se o relógio completar, o sino ainda funciona, mas a última luta fica pior.

        Se o tempo apertar, deixe os salteadores negociarem. Se a previsão da última cena passar de “Difícil”, ofereça um descanso ou tire uma alma penada.
      en: |
        An evening of three to four hours, for four level 1 characters. The story and its numbers are ours, not the authors'.

        What happened. Bento, the bell-ringer, lost his wife in the spring. To have more than one night with Inácia, he took out the silver clapper and paid some bandits to lose it. He did not know that the dead who see the moon set on this side forget who they were, and become @UUID[lua-opponents/alma-penada]{lost souls}. Worse, the chapel's @UUID[lua-adventures/sentinela-do-sino]{sentinel} still obeys the last order that he gave it: “let nobody ring this bell”.

        To begin, ask each player: whom were you hoping to see at the dance? Those people are in the square, and in danger too.

        How to run it. On the Scenes tab, “Go to the scene” takes everyone to its map, with its clocks. Read the highlighted text aloud, and click a test when the action calls for it. A failure never stops the story: the party gets through, but slowly, and you fill a segment of “The moon sets”. A rest costs two. If the clock completes, the bell still works, but the last fight is worse.

        If time is short, let the bandits bargain. If the last scene's forecast is worse than “Hard”, offer a rest or take out a lost soul.
    clocks:
      - uuid: lua-adventures/a-lua-se-poe
    scenes:
      - id: danca
        name: { pt: A dança que não acaba, en: The dance that will not end }
        map: village
        description:
          pt: |
            O sanfoneiro repete a última música pela quinta vez. Em volta do poço, vivos e mortos giram de mãos dadas, e os vivos já batem o queixo de frio. Um menino transparente puxa a manga de um de vocês. “Eu sabia o meu nome agora há pouco. Você sabe?”
          en: |
            The accordionist starts the last tune for the fifth time. Around the well the living and the dead turn hand in hand, and the living are shivering. A transparent boy tugs at a sleeve. “I knew my name a moment ago. Do you know it?”
        notes:
          pt: |
            Cerca de 40 minutos, sem combate. Dê a cada personagem um momento com o seu morto. Depois Mãe Firmina, a mais velha da vila, pede ajuda: o grupo é a única gente sóbria e armada da festa.

            [[/teste ocultismo 12]]{Entender o que há com os mortos}. Estão esquecendo. Quando a lua se puser, não sobra nada além da raiva.
            [[/teste percepcao 12]]{Procurar o sineiro}. Bento devia estar na capela, mas dança no canto mais escuro, com as botas sujas do barro vermelho da ponte.
            [[/teste artes 12]]{Tocar uma música que eles conheçam}. Os mortos se acalmam, e o próximo segmento de “A lua se põe” não conta.

            Bento, grande e manso, nega tudo sem largar a mão de Inácia. [[/teste diplomacia 15]]{Falar ao coração dele} ou [[/teste intimidacao 15]]{Encostá-lo na parede} arranca a verdade: o badalo está com o bando da ponte. Na falha, ele só confessa mais tarde, quando Inácia o chama de “moço”.

            Se for tratado com bondade, Bento vai junto. Não luta, mas conhece o brejo e pode falar com a sentinela.
          en: |
            About 40 minutes, with no combat. Give each character a moment with their own dead. Then Mother Firmina, the oldest in the village, asks for help: the party are the only sober, armed people at the feast.

            [[/test occultism 12]]{Understand what ails the dead}. They are forgetting. When the moon sets, only their anger will be left.
            [[/test perception 12]]{Look for the bell-ringer}. Bento should be at the chapel, but he is dancing in the darkest corner, with the bridge's red clay on his boots.
            [[/test arts 12]]{Play a tune that they know}. The dead grow calm, and the next segment of “The moon sets” does not count.

            Bento, big and gentle, denies everything without letting go of Inácia's hand. [[/test diplomacy 15]]{Speak to his heart} or [[/test intimidation 15]]{Back him against a wall} gets the truth: the gang at the bridge has the clapper. On a failure he confesses only later, when Inácia calls him “sir”.

            If he is treated kindly, Bento comes along. He does not fight, but he knows the marsh and can speak to the sentinel.
      - id: ponte
        name: { pt: O pedágio, en: The toll }
        map: bridge
        opponents:
          - { uuid: lua-adventures/a-almirante, name: A Almirante, count: 1 }
          - { uuid: lua-opponents/salteador-de-estrada, name: Salteador de Estrada, count: 3 }
        description:
          pt: |
            Do outro lado da ponte, um bando se espreme em volta de uma fogueira, dentro de um círculo de sal. Uma mulher de chapéu de almirante mexe a panela com um badalo de prata. “A ponte está fechada”, ela grita. “Para vivo é dez moedas. Para morto, pelo amor de Deus, vai embora.”
          en: |
            Across the bridge a gang huddles around a fire, inside a ring of salt. A woman in an admiral's hat is stirring the pot with a silver clapper. “Bridge is closed,” she shouts. “Ten coins if you're alive. If you're dead, for pity's sake go away.”
        notes:
          pt: |
            Cerca de 45 minutos. A luta é leve, boa para aprender ataque e defesa, e pode ser evitada.

            A Almirante nunca viu o mar. Está apavorada, porque o badalo zumbe e atrai os mortos, mas não admite isso na frente do bando. Quer sair com algum lucro e com a pose inteira.

            [[/teste intuicao 12]]{Perceber o medo dela}. Baixa para 12 a dificuldade de convencê-la ou de enganá-la.
            [[/teste diplomacia 17]]{Oferecer uma saída honrosa}. Ela “doa” o badalo, desde que a vila fique sabendo.
            [[/teste enganacao 17]]{Passar-se por assombração}. O bando foge e deixa a janta.
            [[/teste furtividade 15]]{Cruzar o rio e furtar o badalo}. Na falha, a luta começa com o ladrão do lado de lá.

            Na luta, a Almirante segura a ponte e os outros usam a funda de trás dos caixotes. Rendem-se quando ela cai, só desmaiada. Lutar custa um segmento de “A lua se põe”.
          en: |
            About 45 minutes. The fight is light, good for learning attack and defence, and can be avoided.

            The Admiral has never seen the sea. She is terrified, because the clapper hums and draws the dead, but will not admit it in front of the gang. She wants to leave with some profit and all of her dignity.

            [[/test insight 12]]{Notice her fear}. It lowers the difficulty of persuading or fooling her to 12.
            [[/test diplomacy 17]]{Offer an honourable way out}. She “donates” the clapper, provided that the village hears of it.
            [[/test deception 17]]{Pass for ghosts}. The gang flees, and leaves its supper.
            [[/test stealth 15]]{Wade over and steal the clapper}. On a failure, the fight starts with the thief on the far bank.

            In a fight, the Admiral holds the bridge while the others use slings from behind the crates. They surrender when she falls, merely stunned. Fighting costs a segment of “The moon sets”.
      - id: brejo
        name: { pt: O brejo das velas, en: The marsh of candles }
        map: marsh
        clocks:
          - uuid: lua-adventures/achar-a-trilha
        opponents:
          - { uuid: lua-adventures/lobo-do-brejo, name: Lobo do Brejo, count: 4 }
        description:
          pt: |
            Aqui ficava a vila velha, antes da enchente. Há uma vela acesa sobre cada casa afundada, e entre elas a névoa chega à cintura. O badalo zumbe mais alto a cada passo. À esquerda, um pedaço da névoa anda contra o vento.
          en: |
            The old village stood here, before the flood. A candle burns over each sunken house, and between them the mist is waist deep. The clapper hums louder with every step. To the left, a piece of the mist is moving against the wind.
        notes:
          pt: |
            Cerca de 50 minutos. Cada personagem, na sua vez, diz como ajuda a achar o caminho. Um sucesso preenche “Achar a trilha”, e cada duas falhas preenchem um segmento de “A lua se põe”. Com Bento, a trilha já começa com um segmento.

            [[/teste sobrevivencia 14]]{Sondar o chão firme}
            [[/teste investigacao 14]]{Deduzir as ruas pelas velas}
            [[/teste atletismo 14]]{Subir num telhado e olhar}
            [[/teste religiao 11]]{Pedir licença aos moradores}

            No terceiro segmento, os lobos atacam. São a fome que os mortos deixaram para trás, e vão em quem carrega o badalo. Quem pensar em abafá-lo e passar em [[/teste furtividade 14]]{Calar o badalo} tira um lobo da luta. Um lobo derrotado vira orvalho.

            Antes da capela há um coreto seco, onde dá para [[/descanso]]{descansar}, ao preço de dois segmentos de “A lua se põe”. Diga o preço antes.
          en: |
            About 50 minutes. Each character in turn says how they help to find the way. A success fills “Find the path”, and every two failures fill a segment of “The moon sets”. With Bento, the path starts with one segment.

            [[/test survival 14]]{Feel for firm ground}
            [[/test investigation 14]]{Work out the streets from the candles}
            [[/test athletics 14]]{Climb a roof and look}
            [[/test religion 11]]{Ask the residents' leave}

            At the third segment, the wolves attack. They are the hunger that the dead left behind, and go for whoever carries the clapper. Anyone who thinks of muffling it and passes [[/test stealth 14]]{Silence the clapper} takes one wolf out of the fight. A beaten wolf turns to dew.

            Short of the chapel is a dry bandstand, where the party can [[/rest]]{rest} for two segments of “The moon sets”. Name the price first.
      - id: capela
        name: { pt: A capela afogada, en: The drowned chapel }
        map: chapel
        clocks:
          - uuid: lua-adventures/tocar-o-sino
        opponents:
          - { uuid: lua-adventures/sentinela-do-sino, name: Sentinela do Sino, count: 1 }
          - { uuid: lua-opponents/alma-penada, name: Alma Penada, count: 2 }
        description:
          pt: |
            A capela não tem mais teto, e a lua, já baixa, entra inteira pela porta. O sino pende sobre o altar. Diante dele, uma estátua de prata vira a cabeça e fala com a voz de Bento: “Que ninguém toque este sino.” Da água sobem os primeiros que esqueceram o próprio nome.
          en: |
            The chapel has lost its roof, and the moon, low now, comes whole through the door. The bell hangs over the altar. Before it a silver statue turns its head and speaks in Bento's voice: “Let nobody ring this bell.” Out of the water rise the first who have forgotten their names.
        notes:
          pt: |
            Cerca de 70 minutos, com o desfecho. Se “A lua se põe” completou, some uma alma penada: é o morto de um dos personagens.

            A sentinela usa o Dobre de Finados sempre que pega dois ou mais. Fora isso, ataca quem estiver mais perto do sino, e nunca quem caiu. As almas vão em quem está mais ferido. A previsão supõe uma luta até o fim, mas o grupo também vence completando “Tocar o sino”. Quem está junto dele pode gastar a vez num destes testes, e cada sucesso vale um segmento:

            [[/teste profissao 14]]{Prender o badalo}
            [[/teste acrobacia 14]]{Subir e soltar a corda}
            [[/teste atletismo 14]]{Puxar com todo o peso}

            Se Bento veio, uma vez alguém pode tentar [[/teste diplomacia 15]]{Convencê-lo a se despedir}. Ele retira a ordem, chorando, e a sentinela se ajoelha. Chamar uma alma pelo nome, com [[/teste intuicao 15]]{Reconhecer quem ela foi}, faz com que perca a vez.

            Quando o sino toca, as almas se lembram, e os mortos descem o rio em procissão. Deixe cada jogador dizer a última coisa que fala ao seu. Inácia passa por último, e manda Bento consertar o telhado.

            Se o grupo cair, é Bento quem toca o sino, e desce o rio com ela. Os mortos deixam os personagens na margem, vivos, e a vila fica sem sineiro.

            Por fim, clique em “Encerrar a aventura” para oferecer as recompensas. Um gancho: Mãe Firmina contou os mortos na ida e na volta, e um deles ficou.
          en: |
            About 70 minutes, with the ending. If “The moon sets” is complete, add a lost soul: it is one of the characters' own dead.

            The sentinel uses its Death Knell whenever that catches two or more. Otherwise it strikes whoever is nearest the bell, and never the fallen. The souls go for the most hurt. The forecast assumes a fight to the end, but the party also wins by completing “Ring the bell”. Anyone beside it may spend a turn on one of these tests, and each success is a segment:

            [[/test profession 14]]{Hang the clapper}
            [[/test acrobatics 14]]{Climb up and free the rope}
            [[/test athletics 14]]{Pull with all your weight}

            If Bento came, someone may try once to [[/test diplomacy 15]]{Persuade him to say goodbye}. He takes the order back, weeping, and the sentinel kneels. Calling a soul by name, with [[/test insight 15]]{Recognise who it was}, makes it lose its turn.

            When the bell rings the souls remember, and the dead go down the river in procession. Let each player say their last words to their own. Inácia passes last, and tells Bento to mend the roof.

            If the party falls, Bento rings the bell himself, and goes down the river with her. The dead leave the characters on the bank, alive, and the village has no bell-ringer.

            Last, click “End the adventure” to offer the rewards. A hook: Mother Firmina counted the dead as they came and as they went, and one has stayed.
  items:
    - name: { pt: Licor de jenipapo, en: Genipap liqueur }
      type: consumable
      icon: lua/round-bottom-flask
      system:
        quantity: 3
        effects: [{ type: healing, formula: 6d4 }]
        description:
          {
            pt: Sobrou da festa. Os mortos só bebem o cheiro.,
            en: Left over from the feast. The dead drink only the smell.,
          }
        example: true
    - name: { pt: Sineta de prata, en: Silver handbell }
      type: gear
      icon: lua/bell-shield
      system:
        bonuses: [{ subject: skill.vontade, floor: 2 }]
        description:
          {
            pt: Feita de um dedo da sentinela. Quem a ouve se lembra de quem é.,
            en: Made from one of the sentinel's fingers. Whoever hears it remembers who they are.,
          }
        example: true
    - name: { pt: Chapéu de almirante, en: Admiral's hat }
      type: loot
      icon: lua/pirate-hat
      system:
        description:
          {
            pt: Vale passagem livre em qualquer ponte do bando.,
            en: Good for free passage over any of the gang's bridges.,
          }
        example: true
