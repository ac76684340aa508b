# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-curandeiro
  type: technique
  icon: lua/thorny-vine
  folder: Curandeiro
  system:
    classes: [Curandeiro]
    origin: basic
    kind: attack
    skill: magia
    dice: 1d4
    example: true
    description: Um broto espinhento chicoteia quem chega perto demais.
- name: Emplastro
  type: technique
  icon: lua/herbs-bundle
  folder: Curandeiro
  system:
    classes: [Curandeiro]
    kind: heal
    tier: normal
    cost: 2
    dice: 1d4
    range: "1"
    effects:
      - { type: remove, names: [Sangrando, Envenenado] }
    example: true
    description: Folha amassada, um sopro de Energia e a ordem de não coçar.
- name: Orvalho da Meia-Noite
  type: technique
  icon: lua/droplet-splash
  folder: Curandeiro
  system:
    classes: [Curandeiro]
    kind: heal
    tier: forte
    cost: 10
    dice: 5d4
    density: essencial
    range: "6"
    example: true
    description: Gotas colhidas sob a lua cheia correm sozinhas até a ferida.
- name: Dose Errada
  type: technique
  icon: lua/poison-bottle
  folder: Curandeiro
  system:
    classes: [Curandeiro]
    kind: attack
    skill: magia
    tier: especial
    cost: 12
    dice: 6d4
    range: "6"
    example: true
    description: A mesma erva que cura, três vezes mais forte.
    hasCondition: true
    condition:
      name: Febril
      text: Sua frio e bate sem força.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: damageDealt, formula: "-1d4" }
        - { target: skill, key: fortitude, formula: "-2" }
- name: Florada
  type: technique
  icon: lua/flowers
  folder: Curandeiro
  system:
    classes: [Curandeiro]
    kind: heal
    tier: ultimate
    cost: 28
    dice: 14d4
    area: "3"
    to: allies
    conditionTo: allies
    uses: 1
    example: true
    kitValues: ["xaZaqPDF", "lpLNH2Av"]
    description: O chão floresce em volta dos aliados, e eles florescem junto.
    hasCondition: true
    condition:
      name: Viçoso
      text: O corpo aguenta mais do que aguentava.
      duration: { type: clock, size: 6 }
      modifiers:
        - { target: maxVida, formula: "+10" }
      perTurn: { vida: 1d4 }
