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
    description:
      pt: Um estalo de Energia crua, sem forma nem cerimônia.
      en: A crack of raw Energy, without form or ceremony.
- name: { pt: Fagulha de Estrela, en: Star Spark }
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
    description:
      pt: Um ponto de luz fria cruza o ar e estoura no alvo.
      en: A speck of cold light crosses the air and bursts on the target.
- name: { pt: Geada da Madrugada, en: Frost Before Dawn }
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
    description:
      pt: O frio das quatro da manhã sobe pelos tornozelos do alvo.
      en: The cold of four in the morning climbs the target's ankles.
    hasCondition: true
    condition:
      name: { pt: Enregelado, en: Chilled }
      text:
        pt: As juntas respondem com atraso.
        en: The joints answer late.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-2" }
- name: { pt: Labirinto de Espelhos, en: Maze of Mirrors }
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
    description:
      pt: Por um instante o alvo se vê de todos os lados, e não sabe qual deles é.
      en: For a moment the target sees themselves on every side, and cannot tell which one they are.
    hasCondition: true
    condition:
      name: { pt: Desnorteado, en: Bewildered }
      text:
        pt: Mira nos reflexos, e não nas coisas.
        en: Aims at the reflections instead of the things.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: allTests, formula: "-2" }
      forbids: [react]
- name: { pt: Chuva de Meteoros, en: Meteor Shower }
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
    description:
      pt: O céu se abre em riscos de fogo sobre quem estiver embaixo, amigo ou não.
      en: The sky opens in streaks of fire over whoever is below, friend or not.
