- name: { pt: Salteador de Estrada, en: Highway Robber }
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
    description:
      pt: Cobra pedágio de uma ponte que não construiu.
      en: Collects the toll for a bridge he did not build.
    currency: { moedas: 8 }
    example: true
  items:
    - name: { pt: Facada, en: Stab }
      type: technique
      icon: lua/plain-dagger
      system:
        origin: basic
        skill: luta
        dice: 1d6
        description:
          pt: Sem técnica nenhuma, mas com vontade.
          en: No technique at all, but plenty of enthusiasm.
        example: true
    - name: { pt: Funda, en: Sling }
      type: technique
      icon: lua/sling
      system:
        origin: basic
        skill: pontaria
        dice: 1d4
        description:
          pt: Uma pedra de rio, bem escolhida.
          en: A river stone, well chosen.
        example: true
    - { from: lua-items/farnel-de-viagem, system: { quantity: 2 } }
- name: { pt: Lobo de Névoa, en: Mist Wolf }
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
    description:
      pt: Só os dentes são sólidos o tempo todo.
      en: Only the teeth are solid all the time.
    example: true
  items:
    - name: { pt: Mordida, en: Bite }
      type: technique
      icon: lua/fangs
      system:
        origin: basic
        skill: luta
        dice: 2d4
        description:
          pt: Chega antes do rosnado.
          en: It arrives before the growl.
        example: true
- name: { pt: Alma Penada, en: Lost Soul }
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
    description:
      pt: Procura o caminho de casa e pergunta a todos, gritando.
      en: It is looking for the way home, and asks everyone, screaming.
    example: true
  items:
    - name: { pt: Toque Gelado, en: Icy Touch }
      type: technique
      icon: lua/skeletal-hand
      system:
        origin: basic
        skill: magia
        dice: 1d4
        description:
          pt: Fica a marca dos cinco dedos.
          en: All five fingers leave their mark.
        example: true
    - { from: lua-techniques/sussurro-da-cova, system: { classes: [] } }
- name: { pt: Sentinela de Prata, en: Silver Sentinel }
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
    description:
      pt: Uma estátua que acorda ao luar e ainda cumpre a última ordem.
      en: A statue that wakes in moonlight and still obeys its last order.
    example: true
  items:
    - name: { pt: Punho de Metal, en: Metal Fist }
      type: technique
      icon: lua/mailed-fist
      system:
        origin: basic
        skill: luta
        dice: 2d6
        description:
          pt: Soa como um sino.
          en: It rings like a bell.
        example: true
    - { from: lua-techniques/fincar-os-pes, system: { classes: [] } }
- name: { pt: Lobisomem, en: Werewolf }
  type: luaNpc
  icon: foe/werewolf
  system:
    level: 7
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 1 }, vigor: { base: 3 }, presenca: { base: 1 }, forca: { base: 4 } }
    training: { luta: 19, fortitude: 11, reflexos: 11, vontade: 6, percepcao: 10, atletismo: 10 }
    baseVida: 200
    diesAtZero: true
    baseEnergia: 120
    defesa: { outros: 2 }
    description:
      pt: Amanhã vai ser de novo o vizinho educado que não lembra de nada.
      en: Tomorrow he will be the polite neighbor again, and remember nothing.
    example: true
  items:
    - name: { pt: Garras, en: Claws }
      type: technique
      icon: lua/claw-slashes
      system:
        origin: basic
        skill: luta
        dice: 3d4
        description:
          pt: Quatro riscos, sempre paralelos.
          en: Four gashes, always parallel.
        example: true
    - name: { pt: Frenesi da Lua Cheia, en: Full Moon Frenzy }
      type: technique
      icon: lua/wolf-howl
      system:
        origin: kit
        skill: luta
        tier: especial
        cost: 16
        dice: 2d4
        hits: 4
        drain: 25
        cooldown: 2
        description:
          pt: Não para enquanto algo se mexer.
          en: It does not stop while anything still moves.
        example: true
    - { from: lua-items/presa-de-prata, system: { quantity: 2 } }
- name: { pt: Bruxa do Brejo, en: Marsh Witch }
  type: luaNpc
  icon: foe/witch-face
  system:
    level: 10
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 4 }, vigor: { base: 2 }, presenca: { base: 3 }, forca: { base: 1 } }
    training: { magia: 20, fortitude: 13, reflexos: 17, vontade: 24, enganacao: 18, ocultismo: 18 }
    baseVida: 190
    diesAtZero: true
    baseEnergia: 220
    defesa: { outros: 3 }
    description:
      pt: Faz qualquer favor. O preço ela diz depois.
      en: She will do any favor. She names the price afterwards.
    currency: { moedas: 20 }
    example: true
  items:
    - name: { pt: Praga Rogada, en: Muttered Curse }
      type: technique
      icon: lua/cursed-star
      system:
        origin: basic
        skill: magia
        dice: 2d4
        description:
          pt: Dita entre dentes, pega mais.
          en: Said through the teeth, it sticks better.
        example: true
    - { from: lua-techniques/dose-errada, system: { classes: [] } }
    - { from: lua-techniques/labirinto-de-espelhos, system: { classes: [] } }
    - { from: lua-techniques/orvalho-da-meia-noite, system: { classes: [] } }
    - { from: lua-items/garrafada-de-ervas, system: { quantity: 2 } }
    - { from: lua-items/cha-de-boldo }
- name: { pt: Cavaleiro do Eclipse, en: Eclipse Knight }
  type: luaNpc
  icon: foe/black-knight-helm
  system:
    level: 18
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 2 }, vigor: { base: 4 }, presenca: { base: 2 }, forca: { base: 5 } }
    training: { luta: 46, magia: 40, fortitude: 32, reflexos: 24, vontade: 40, intimidacao: 30 }
    baseVida: 320
    diesAtZero: true
    baseEnergia: 260
    defesa: { outros: 8 }
    description:
      pt: Por onde cavalga, a noite fica sem lua.
      en: Wherever he rides, the night has no moon.
    currency: { moedas: 60 }
    example: true
  items:
    - name: { pt: Lâmina Sem Brilho, en: Lightless Blade }
      type: technique
      icon: lua/relic-blade
      system:
        origin: basic
        skill: luta
        dice: 4d4
        description:
          pt: Não reflete nada, nem o golpe.
          en: It reflects nothing, and gives no warning.
        example: true
    - name: { pt: Noite Total, en: Utter Night }
      type: technique
      icon: lua/eclipse-flare
      system:
        origin: kit
        skill: magia
        tier: especial
        cost: 36
        dice: 18d4
        area: "3"
        to: enemies
        cooldown: 3
        density: cinzenta
        description:
          pt: A escuridão cai com peso de pedra.
          en: The darkness falls with the weight of stone.
        example: true
    - { from: lua-items/carta-lacrada }
    - { from: lua-items/lasca-de-luar }
- name: { pt: Serpente Que Engole a Lua, en: Serpent That Swallows the Moon }
  type: luaNpc
  icon: foe/sea-dragon
  prototypeToken: { width: 3, height: 3 }
  system:
    level: 30
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 5 }, vigor: { base: 6 }, presenca: { base: 4 }, forca: { base: 5 } }
    training: { luta: 70, magia: 76, fortitude: 52, reflexos: 38, vontade: 80, percepcao: 50 }
    baseVida: 700
    diesAtZero: true
    baseEnergia: 400
    defesa: { outros: 15 }
    description:
      pt: Todo mês ela tenta. Um dia consegue.
      en: Every month it tries. One day it will succeed.
    example: true
  items:
    - name: { pt: Bote, en: Lunge }
      type: technique
      icon: lua/snake-bite
      system:
        origin: basic
        skill: luta
        dice: 8d4
        description:
          pt: O céu fecha a boca.
          en: The sky shuts its mouth.
        example: true
    - name: { pt: Maré de Sombra, en: Shadow Tide }
      type: technique
      icon: lua/big-wave
      system:
        origin: kit
        skill: magia
        tier: ultimate
        cost: 90
        dice: 45d4
        area: "6"
        to: enemies
        recharge: 4
        description:
          pt: O mar sobe atrás dela e não volta sozinho.
          en: The sea rises behind it, and does not go back empty-handed.
        example: true
