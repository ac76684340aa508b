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
    description: Uma pontada rápida, onde a armadura tem costura.
- name: Areia nos Olhos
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
    description: Não é bonito, mas ninguém vai ver mesmo.
    hasCondition: true
    condition:
      name: Olhos Ardendo
      text: Enxerga tudo embaçado.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: pontaria, formula: "-2" }
        - { target: skill, key: percepcao, formula: "-2" }
- name: Vestir a Sombra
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
    description: O Ladino dá um passo para o lado e a noite fecha a porta.
    hasCondition: true
    condition:
      name: Nas Sombras
      text: É difícil acertar o que mal se vê.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: furtividade, formula: "+4" }
        - { target: skill, key: reflexos, formula: "+2" }
- name: Beijo de Víbora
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
    description: O corte é pequeno. O que vai nele, não.
    hasCondition: true
    condition:
      name: Envenenado
      text: As forças escorrem devagar.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: attribute, key: vigor, formula: "-1" }
      perTurn: { vida: -2d4 }
- name: Quarto Minguante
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
    description: Quando o alvo se vira, já falta um pedaço.
    condition:
      name: Sangrando
      text: Deixa um rastro por onde passa.
      duration: { type: clock, size: 3 }
      perTurn: { vida: -2d4 }
- name: Passo de Gato
  type: technique
  icon: lua/cat
  folder: Ladino
  system:
    classes: [Ladino]
    kind: effect
    activation: stance
    tier: normal
    cost: 2
    description: Sai da sombra na ponta dos pés, com a faca na frente.
    hasCondition: true
    condition:
      name: À Espreita
      modifiers:
        - { target: skill, key: luta, formula: "+2" }
    example: true
