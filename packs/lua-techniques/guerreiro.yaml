# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-guerreiro
  type: technique
  icon: lua/sword-slice
  folder: Guerreiro
  system:
    classes: [Guerreiro]
    origin: basic
    kind: attack
    skill: luta
    dice: 1d4
    example: true
    description:
      pt: Um golpe limpo, do jeito que se aprende no pátio de treino.
      en: A clean blow, the way it is taught in the training yard.
- name: { pt: Corte Crescente, en: Crescent Cut }
  type: technique
  icon: lua/crescent-blade
  folder: Guerreiro
  system:
    classes: [Guerreiro]
    kind: attack
    skill: luta
    tier: normal
    cost: 2
    dice: 1d4
    range: "1"
    example: true
    description:
      pt: A lâmina sobe num arco fino, como a lua do terceiro dia.
      en: The blade rises in a thin arc, like a three-day-old moon.
- name: { pt: Racha-Escudo, en: Shield Splitter }
  type: technique
  icon: lua/broken-shield
  folder: Guerreiro
  system:
    classes: [Guerreiro]
    kind: attack
    skill: luta
    tier: forte
    cost: 8
    dice: 4d4
    weapon: Montante
    range: "1"
    example: true
    description:
      pt: Todo o peso do montante desce sobre um ponto só da guarda.
      en: The whole weight of the greatsword comes down on one point of the guard.
    hasCondition: true
    condition:
      name: { pt: Guarda Rachada, en: Cracked Guard }
      text:
        pt: A proteção cedeu e ainda não foi ajeitada.
        en: The armor has given way and has not been set right yet.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: defesaTotal, formula: "-3" }
- name: { pt: Postura da Maré, en: Tide Stance }
  type: technique
  icon: lua/sword-spin
  folder: Guerreiro
  system:
    classes: [Guerreiro]
    kind: effect
    tier: especial
    cost: 12
    weapon: Espada e Broquel
    activation: stance
    example: true
    description:
      pt: O broquel recua, a espada avança, e cada passo alimenta o seguinte.
      en: The buckler ebbs, the sword flows, and each step feeds the next.
    hasCondition: true
    condition:
      name: { pt: No Ritmo da Maré, en: With the Tide }
      text:
        pt: Ataca e se cobre num mesmo movimento.
        en: Attacks and covers in a single movement.
      duration: { type: clock, size: 4 }
      modifiers:
        - { target: skill, key: luta, formula: "+3" }
        - { target: defesaTotal, formula: "+3" }
- name: { pt: Sete Luas de Aço, en: Seven Steel Moons }
  type: technique
  icon: lua/spinning-sword
  folder: Guerreiro
  system:
    classes: [Guerreiro]
    kind: attack
    skill: luta
    tier: ultimate
    cost: 28
    dice: 2d4
    hits: 7
    range: "1"
    cooldown: 3
    example: true
    kitValues: ["noYXe34W", "xaZaqPDF"]
    description:
      pt: Sete cortes numa só respiração. O alvo só ouve o último.
      en: Seven cuts in one breath. The target hears only the last.
