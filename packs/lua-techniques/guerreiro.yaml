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
    description: Um golpe limpo, do jeito que se aprende no pátio de treino.
- name: Corte Crescente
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
    description: A lâmina sobe num arco fino, como a lua do terceiro dia.
- name: Racha-Escudo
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
    description: Todo o peso do montante desce sobre um ponto só da guarda.
    hasCondition: true
    condition:
      name: Guarda Rachada
      text: A proteção cedeu e ainda não foi ajeitada.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: defesaTotal, formula: "-3" }
- name: Postura da Maré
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
    description: O broquel recua, a espada avança, e cada passo alimenta o seguinte.
    hasCondition: true
    condition:
      name: No Ritmo da Maré
      text: Ataca e se cobre num mesmo movimento.
      duration: { type: clock, size: 4 }
      modifiers:
        - { target: skill, key: luta, formula: "+3" }
        - { target: defesaTotal, formula: "+3" }
- name: Sete Luas de Aço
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
    description: Sete cortes numa só respiração. O alvo só ouve o último.
