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
    description:
      pt: Um broto espinhento chicoteia quem chega perto demais.
      en: A thorny shoot lashes whoever comes too close.
- name: { pt: Emplastro, en: Poultice }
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
    description:
      pt: Folha amassada, um sopro de Energia e a ordem de não coçar.
      en: A crushed leaf, a breath of Energy and orders not to scratch.
- name: { pt: Orvalho da Meia-Noite, en: Midnight Dew }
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
    description:
      pt: Gotas colhidas sob a lua cheia correm sozinhas até a ferida.
      en: Drops gathered under the full moon find their own way to the wound.
- name: { pt: Dose Errada, en: Wrong Dose }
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
    description:
      pt: A mesma erva que cura, três vezes mais forte.
      en: The same herb that heals, three times as strong.
    hasCondition: true
    condition:
      name: { pt: Febril, en: Feverish }
      text:
        pt: Sua frio e bate sem força.
        en: In a cold sweat, and striking feebly.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: damageDealt, formula: "-1d4" }
        - { target: skill, key: fortitude, formula: "-2" }
- name: { pt: Florada, en: Full Bloom }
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
    description:
      pt: O chão floresce em volta dos aliados, e eles florescem junto.
      en: The ground blossoms around your allies, and they blossom with it.
    hasCondition: true
    condition:
      name: { pt: Viçoso, en: Thriving }
      text:
        pt: O corpo aguenta mais do que aguentava.
        en: The body can take more than it used to.
      duration: { type: clock, size: 6 }
      modifiers:
        - { target: maxVida, formula: "+10" }
      perTurn: { vida: 1d4 }
