- name: { pt: A Almirante, en: The Admiral }
  type: luaNpc
  icon: foe/pirate-captain
  folder: { pt: Oponentes da aventura, en: The adventure's opponents }
  system:
    level: 2
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 1 }, vigor: { base: 1 }, presenca: { base: 2 }, forca: { base: 2 } }
    training: { luta: 5, fortitude: 1, reflexos: 2, enganacao: 4, intimidacao: 4 }
    baseVida: 260
    baseEnergia: 20
    diesAtZero: true
    regenerates: false
    description:
      pt: Comanda três salteadores e uma ponte. Enjoa até em balsa.
      en: She commands three robbers and a bridge. A ferry makes her seasick.
    example: true
  items:
    - name: { pt: Sabre Enferrujado, en: Rusty Sabre }
      type: technique
      icon: lua/sparkling-sabre
      system:
        origin: basic
        skill: luta
        dice: 4d6
        description: { pt: Veio junto com o chapéu., en: It came with the hat. }
        example: true
- name: { pt: Lobo do Brejo, en: Marsh Wolf }
  type: luaNpc
  icon: foe/direwolf
  folder: Oponentes da aventura
  system:
    level: 2
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 0 }, vigor: { base: 1 }, presenca: { base: 1 }, forca: { base: 2 } }
    training: { luta: 5, reflexos: 3, percepcao: 3 }
    baseVida: 130
    baseEnergia: 30
    diesAtZero: true
    regenerates: false
    description:
      pt: A fome que um morto deixou para trás, andando sobre quatro patas.
      en: The hunger that one of the dead left behind, walking on four legs.
    example: true
  items:
    - name: { pt: Fome Antiga, en: Old Hunger }
      type: technique
      icon: lua/fangs
      system:
        origin: basic
        skill: luta
        dice: 6d6
        description:
          { pt: Morde como quem não janta desde a enchente., en: It bites as if it had not eaten since the flood. }
        example: true
- name: { pt: Sentinela do Sino, en: Bell Sentinel }
  type: luaNpc
  icon: foe/golem-head
  folder: Oponentes da aventura
  prototypeToken: { width: 2, height: 2 }
  system:
    level: 4
    attributes:
      { agilidade: { base: 0 }, intelecto: { base: 1 }, vigor: { base: 3 }, presenca: { base: 0 }, forca: { base: 3 } }
    training: { luta: 8, fortitude: 12, vontade: 6 }
    baseVida: 520
    baseEnergia: 100
    defesa: { outros: 5 }
    diesAtZero: true
    regenerates: false
    description:
      pt: Foi fundida com a prata que sobrou do sino, e só obedece ao sineiro.
      en: It was cast from the silver left over from the bell, and obeys only the bell-ringer.
    example: true
  items:
    - name: { pt: Punho de Prata, en: Silver Fist }
      type: technique
      icon: lua/mailed-fist
      system:
        origin: basic
        skill: luta
        dice: 8d6
        description: { pt: Desce devagar e chega inteiro., en: It comes down slowly and arrives whole. }
        example: true
    - name: { pt: Dobre de Finados, en: Death Knell }
      type: technique
      icon: lua/sound-waves
      system:
        origin: kit
        skill: luta
        tier: especial
        cost: 12
        dice: 14d4
        area: "3"
        to: enemies
        cooldown: 2
        description:
          { pt: "Bate no próprio peito, e o chão responde.", en: "It beats its own chest, and the floor answers." }
        example: true
