# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-mago
  type: technique
  icon: lua/magic-palm
  folder: Mago
  system:
    classes: [Mago]
    origin: basic
    kind: attack
    skill: magia
    dice: 1d4
    example: true
    description: Um estalo de Energia crua, sem forma nem cerimônia.
- name: Fagulha de Estrela
  type: technique
  icon: lua/falling-star
  folder: Mago
  system:
    classes: [Mago]
    kind: attack
    skill: magia
    tier: normal
    cost: 2
    dice: 1d4
    density: inicial
    range: "12"
    example: true
    description: Um ponto de luz fria cruza o ar e estoura no alvo.
- name: Geada da Madrugada
  type: technique
  icon: lua/frozen-orb
  folder: Mago
  system:
    classes: [Mago]
    kind: attack
    skill: magia
    tier: forte
    cost: 8
    dice: 4d4
    range: "12"
    example: true
    description: O frio das quatro da manhã sobe pelos tornozelos do alvo.
    hasCondition: true
    condition:
      name: Enregelado
      text: As juntas respondem com atraso.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-2" }
- name: Labirinto de Espelhos
  type: technique
  icon: lua/mirror-mirror
  folder: Mago
  system:
    classes: [Mago]
    kind: attack
    skill: magia
    mental: true
    tier: especial
    cost: 14
    dice: 7d4
    density: espectral
    range: "12"
    example: true
    kitValues: ["uxgIqN5z"]
    description: Por um instante o alvo se vê de todos os lados, e não sabe qual deles é.
    hasCondition: true
    condition:
      name: Desnorteado
      text: Mira nos reflexos, e não nas coisas.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: allTests, formula: "-2" }
      forbids: [react]
- name: Chuva de Meteoros
  type: technique
  icon: lua/meteor-impact
  folder: Mago
  system:
    classes: [Mago]
    kind: attack
    skill: magia
    tier: ultimate
    cost: 30
    dice: 15d4
    range: "24"
    area: "2"
    cooldown: 3
    example: true
    kitValues: ["xaZaqPDF", "je5EfYR1"]
    description: O céu se abre em riscos de fogo sobre quem estiver embaixo, amigo ou não.
