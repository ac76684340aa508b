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
    description:
      pt: Um clarão breve, chamado com meia oração.
      en: A brief flash, called up with half a prayer.
- name: { pt: Prece Curta, en: Short Prayer }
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
    description:
      pt: Três palavras e a mão sobre o corte.
      en: Three words and a hand over the cut.
- name: { pt: Bênção do Luar, en: Moonlight Blessing }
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
    description:
      pt: Uma luz mansa pousa nos ombros dos aliados e guia os seus gestos.
      en: A gentle light settles on your allies' shoulders and guides their hands.
    hasCondition: true
    condition:
      name: { pt: Abençoado, en: Blessed }
      text:
        pt: Alguém olha por ele.
        en: Someone is watching over them.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: allTests, formula: "+2" }
- name: { pt: Voz do Altar, en: Voice from the Altar }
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
    description:
      pt: A palavra soa dentro do alvo, onde não há como tapar os ouvidos.
      en: The word sounds inside the target, where there are no ears to cover.
- name: { pt: Alvorada Fora de Hora, en: Untimely Dawn }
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
    description:
      pt: Amanhece por um instante, só para os seus, e as feridas se fecham com a noite.
      en: Day breaks for a moment, only for your own, and their wounds close with the night.
- name: { pt: Água Benta, en: Holy Water }
  type: technique
  icon: lua/holy-water
  folder: Clérigo
  system:
    classes: [Clérigo]
    kind: effect
    tier: forte
    cost: 6
    range: "1"
    description:
      pt: Lava o que não é do corpo e devolve um pouco do fôlego.
      en: Washes away what does not belong to the body, and gives back a little breath.
    effects:
      - { type: remove, names: [Sangrando, Envenenado, Febril, Enregelado, Desnorteado, Assombrado, Amortalhado] }
      - { type: energia, formula: 1d4 }
    example: true
