- name: Salteador de Estrada
  type: luaNpc
  icon: foe/bandit
  flags: { fratura-e-lua: { starter: { square: [14, 5] } } }
  system:
    level: 1
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 1 }, vigor: { base: 1 }, presenca: { base: 1 }, forca: { base: 2 } }
    training: { luta: 2, pontaria: 2, fortitude: 1, reflexos: 2, furtividade: 2 }
    baseVida: 35
    baseEnergia: 20
    diesAtZero: true
    regenerates: false
    description: Cobra pedágio de uma ponte que não construiu.
    example: true
  items:
    - {
        name: Facada,
        type: technique,
        icon: lua/plain-dagger,
        system:
          {
            origin: basic,
            skill: luta,
            dice: 1d6,
            description: "Sem técnica nenhuma, mas com vontade.",
            example: true,
          },
      }
    - {
        name: Funda,
        type: technique,
        icon: lua/sling,
        system:
          { origin: basic, skill: pontaria, dice: 1d4, description: "Uma pedra de rio, bem escolhida.", example: true },
      }
- name: Lobo de Névoa
  type: luaNpc
  icon: foe/wolf-head
  flags: { fratura-e-lua: { starter: { square: [13, 8] } } }
  system:
    level: 1
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 0 }, vigor: { base: 1 }, presenca: { base: 1 }, forca: { base: 2 } }
    training: { luta: 3, reflexos: 3, percepcao: 3 }
    baseVida: 40
    baseEnergia: 30
    diesAtZero: true
    regenerates: false
    description: Só os dentes são sólidos o tempo todo.
    example: true
  items:
    - {
        name: Mordida,
        type: technique,
        icon: lua/fangs,
        system: { origin: basic, skill: luta, dice: 2d4, description: Chega antes do rosnado., example: true },
      }
- name: Alma Penada
  type: luaNpc
  icon: foe/floating-ghost
  flags: { fratura-e-lua: { starter: { square: [16, 7] } } }
  system:
    level: 2
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 2 }, vigor: { base: 0 }, presenca: { base: 3 }, forca: { base: 0 } }
    training: { magia: 5, reflexos: 4, vontade: 5 }
    baseVida: 50
    baseEnergia: 80
    defesa: { outros: 2 }
    diesAtZero: true
    regenerates: false
    description: Procura o caminho de casa e pergunta a todos, gritando.
    example: true
  items:
    - {
        name: Toque Gelado,
        type: technique,
        icon: lua/skeletal-hand,
        system: { origin: basic, skill: magia, dice: 1d4, description: Fica a marca dos cinco dedos., example: true },
      }
    - { from: lua-techniques/sussurro-da-cova, system: { classes: [] } }
- name: Sentinela de Prata
  type: luaNpc
  icon: foe/golem-head
  system:
    level: 4
    attributes:
      { agilidade: { base: 0 }, intelecto: { base: 1 }, vigor: { base: 3 }, presenca: { base: 0 }, forca: { base: 3 } }
    training: { luta: 8, fortitude: 12, vontade: 6 }
    baseVida: 140
    baseEnergia: 60
    defesa: { outros: 5 }
    diesAtZero: true
    regenerates: false
    description: Uma estátua que acorda ao luar e ainda cumpre a última ordem.
    example: true
  items:
    - {
        name: Punho de Metal,
        type: technique,
        icon: lua/mailed-fist,
        system: { origin: basic, skill: luta, dice: 2d6, description: Soa como um sino., example: true },
      }
    - { from: lua-techniques/fincar-os-pes, system: { classes: [] } }
- name: Lobisomem
  type: luaNpc
  icon: foe/werewolf
  system:
    level: 7
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 1 }, vigor: { base: 3 }, presenca: { base: 1 }, forca: { base: 4 } }
    training: { luta: 14, fortitude: 11, reflexos: 11, vontade: 6, percepcao: 10, atletismo: 10 }
    baseVida: 200
    baseEnergia: 120
    defesa: { outros: 2 }
    description: Amanhã vai ser de novo o vizinho educado que não lembra de nada.
    example: true
  items:
    - {
        name: Garras,
        type: technique,
        icon: lua/claw-slashes,
        system:
          { origin: basic, skill: luta, dice: 3d4, description: "Quatro riscos, sempre paralelos.", example: true },
      }
    - {
        name: Frenesi da Lua Cheia,
        type: technique,
        icon: lua/wolf-howl,
        system:
          {
            origin: kit,
            skill: luta,
            tier: especial,
            cost: 16,
            dice: 2d4,
            hits: 4,
            drain: 25,
            cooldown: 2,
            description: Não para enquanto algo se mexer.,
            example: true,
          },
      }
- name: Bruxa do Brejo
  type: luaNpc
  icon: foe/witch-face
  system:
    level: 10
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 4 }, vigor: { base: 2 }, presenca: { base: 3 }, forca: { base: 1 } }
    training: { magia: 20, fortitude: 13, reflexos: 17, vontade: 24, enganacao: 18, ocultismo: 18 }
    baseVida: 190
    baseEnergia: 220
    defesa: { outros: 3 }
    description: Faz qualquer favor. O preço ela diz depois.
    example: true
  items:
    - {
        name: Praga Rogada,
        type: technique,
        icon: lua/cursed-star,
        system: { origin: basic, skill: magia, dice: 2d4, description: "Dita entre dentes, pega mais.", example: true },
      }
    - { from: lua-techniques/dose-errada, system: { classes: [] } }
    - { from: lua-techniques/labirinto-de-espelhos, system: { classes: [] } }
    - { from: lua-techniques/orvalho-da-meia-noite, system: { classes: [] } }
- name: Cavaleiro do Eclipse
  type: luaNpc
  icon: foe/black-knight-helm
  system:
    level: 18
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 2 }, vigor: { base: 4 }, presenca: { base: 2 }, forca: { base: 5 } }
    training: { luta: 32, magia: 14, fortitude: 32, reflexos: 24, vontade: 40, intimidacao: 30 }
    baseVida: 320
    baseEnergia: 260
    defesa: { outros: 8 }
    description: Por onde cavalga, a noite fica sem lua.
    example: true
  items:
    - {
        name: Lâmina Sem Brilho,
        type: technique,
        icon: lua/relic-blade,
        system: { origin: basic, skill: luta, dice: 4d4, description: "Não reflete nada, nem o golpe.", example: true },
      }
    - {
        name: Noite Total,
        type: technique,
        icon: lua/eclipse-flare,
        system:
          {
            origin: kit,
            skill: magia,
            tier: especial,
            cost: 36,
            dice: 18d4,
            area: "3",
            to: enemies,
            cooldown: 3,
            density: cinzenta,
            description: A escuridão cai com peso de pedra.,
            example: true,
          },
      }
- name: Serpente Que Engole a Lua
  type: luaNpc
  icon: foe/sea-dragon
  prototypeToken: { width: 3, height: 3 }
  system:
    level: 30
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 5 }, vigor: { base: 6 }, presenca: { base: 4 }, forca: { base: 5 } }
    training: { luta: 42, magia: 48, fortitude: 52, reflexos: 38, vontade: 80, percepcao: 50 }
    baseVida: 700
    baseEnergia: 400
    defesa: { outros: 15 }
    description: Todo mês ela tenta. Um dia consegue.
    example: true
  items:
    - {
        name: Bote,
        type: technique,
        icon: lua/snake-bite,
        system: { origin: basic, skill: luta, dice: 8d4, description: O céu fecha a boca., example: true },
      }
    - {
        name: Maré de Sombra,
        type: technique,
        icon: lua/big-wave,
        system:
          {
            origin: kit,
            skill: magia,
            tier: ultimate,
            cost: 90,
            dice: 45d4,
            area: "6",
            to: enemies,
            recharge: 4,
            description: O mar sobe atrás dela e não volta sozinho.,
            example: true,
          },
      }
