# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-clerigo
  type: technique
  icon: lua/sun-radiations
  folder: Clérigo
  system:
    classes: [Clérigo]
    origin: basic
    kind: attack
    skill: magia
    dice: 1d4
    example: true
    description: Um clarão breve, chamado com meia oração.
- name: Prece Curta
  type: technique
  icon: lua/prayer
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: heal
    tier: normal
    cost: 2
    dice: 1d4
    density: essencial
    range: "1"
    example: true
    description: Três palavras e a mão sobre o corte.
- name: Bênção do Luar
  type: technique
  icon: lua/angel-outfit
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: effect
    tier: forte
    cost: 8
    area: "3"
    conditionTo: allies
    example: true
    kitValues: ["SnTSETrX"]
    description: Uma luz mansa pousa nos ombros dos aliados e guia os seus gestos.
    hasCondition: true
    condition:
      name: Abençoado
      text: Alguém olha por ele.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: allTests, formula: "+2" }
- name: Voz do Altar
  type: technique
  icon: lua/ringing-bell
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: attack
    skill: magia
    mental: true
    tier: especial
    cost: 14
    dice: 7d4
    range: "12"
    example: true
    description: A palavra soa dentro do alvo, onde não há como tapar os ouvidos.
- name: Alvorada Fora de Hora
  type: technique
  icon: lua/sunrise
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: heal
    tier: ultimate
    cost: 30
    dice: 15d4
    density: essencial
    area: "6"
    to: allies
    uses: 1
    example: true
    kitValues: ["xaZaqPDF"]
    description: Amanhece por um instante, só para os seus, e as feridas se fecham com a noite.
- name: Água Benta
  type: technique
  icon: lua/holy-water
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: effect
    tier: forte
    cost: 6
    range: "1"
    description: Lava o que não é do corpo e devolve um pouco do fôlego.
    effects:
      - { type: remove }
      - { type: energia, formula: 1d4 }
    example: true
