# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-ladino
  type: technique
  icon: lua/plain-dagger
  folder: Ladino
  system:
    classes: [Ladino]
    origin: basic
    kind: attack
    skill: luta
    dice: 1d4
    example: true
    description:
      pt: Uma pontada rápida, onde a armadura tem costura.
      en: A quick jab, where the armor has a seam.
- name: { pt: Areia nos Olhos, en: Sand in the Eyes }
  type: technique
  icon: lua/dust-cloud
  folder: Ladino
  system:
    classes: [Ladino]
    kind: attack
    skill: luta
    tier: normal
    cost: 2
    dice: 1d4
    range: "2"
    example: true
    description:
      pt: Não é bonito, mas ninguém vai ver mesmo.
      en: It is not pretty, but nobody is going to see it anyway.
    hasCondition: true
    condition:
      name: { pt: Olhos Ardendo, en: Stinging Eyes }
      text:
        pt: Enxerga tudo embaçado.
        en: Everything is a blur.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: pontaria, formula: "-2" }
        - { target: skill, key: percepcao, formula: "-2" }
- name: { pt: Vestir a Sombra, en: Wear the Shadow }
  type: technique
  icon: lua/hidden
  folder: Ladino
  system:
    classes: [Ladino]
    kind: effect
    tier: forte
    cost: 6
    density: cinzenta
    activation: stance
    example: true
    description:
      pt: O Ladino dá um passo para o lado e a noite fecha a porta.
      en: The Rogue takes one step aside, and the night shuts the door.
    hasCondition: true
    condition:
      name: { pt: Nas Sombras, en: In the Shadows }
      text:
        pt: É difícil acertar o que mal se vê.
        en: It is hard to hit what you can barely see.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: furtividade, formula: "+4" }
        - { target: skill, key: reflexos, formula: "+2" }
- name: { pt: Beijo de Víbora, en: Viper's Kiss }
  type: technique
  icon: lua/dripping-knife
  folder: Ladino
  system:
    classes: [Ladino]
    kind: attack
    skill: luta
    tier: especial
    cost: 14
    dice: 7d4
    range: "1"
    example: true
    kitValues: ["EovL7oD0"]
    description:
      pt: O corte é pequeno. O que vai nele, não.
      en: The cut is small. What goes into it is not.
    hasCondition: true
    condition:
      name: { pt: Envenenado, en: Poisoned }
      text:
        pt: As forças escorrem devagar.
        en: Their strength slowly drains away.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: attribute, key: vigor, formula: "-1" }
      perTurn: { vida: -2d4 }
- name: { pt: Quarto Minguante, en: Waning Quarter }
  type: technique
  icon: lua/backstab
  folder: Ladino
  system:
    classes: [Ladino]
    kind: attack
    skill: luta
    tier: ultimate
    cost: 28
    dice: 14d4
    range: "1"
    cooldown: 3
    hasCondition: true
    example: true
    kitValues: ["xaZaqPDF", "PTaCrHXw"]
    description:
      pt: Quando o alvo se vira, já falta um pedaço.
      en: By the time the target turns around, a piece is missing.
    condition:
      name: { pt: Sangrando, en: Bleeding }
      text:
        pt: Deixa um rastro por onde passa.
        en: Leaves a trail wherever they go.
      duration: { type: clock, size: 3 }
      perTurn: { vida: -2d4 }
- name: { pt: Passo de Gato, en: Cat's Step }
  type: technique
  icon: lua/cat
  folder: Ladino
  system:
    classes: [Ladino]
    kind: effect
    activation: stance
    tier: normal
    cost: 2
    description:
      pt: Sai da sombra na ponta dos pés, com a faca na frente.
      en: Out of the shadow on tiptoe, knife first.
    hasCondition: true
    condition:
      name: { pt: À Espreita, en: On the Prowl }
      modifiers:
        - { target: skill, key: luta, formula: "+2" }
    example: true
