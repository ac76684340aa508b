# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-necromante
  type: technique
  icon: lua/skeletal-hand
  folder: Necromante
  system:
    classes: [Necromante]
    origin: basic
    kind: attack
    skill: magia
    dice: 1d4
    example: true
    description: Dedos frios roçam a pele de quem ainda respira.
- name: Lasca de Osso
  type: technique
  icon: lua/broken-bone
  folder: Necromante
  system:
    classes: [Necromante]
    kind: attack
    skill: magia
    tier: normal
    cost: 2
    dice: 1d4
    range: "12"
    drain: 25
    example: true
    description: O chão sempre tem um osso sobrando, e ele sempre tem ponta.
- name: Sussurro da Cova
  type: technique
  icon: lua/ghost
  folder: Necromante
  system:
    classes: [Necromante]
    kind: attack
    skill: magia
    mental: true
    tier: forte
    cost: 8
    dice: 4d4
    density: espectral
    range: "12"
    example: true
    description: Um morto conta ao alvo, baixinho, como foi.
    hasCondition: true
    condition:
      name: Assombrado
      text: A voz não vai embora.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: vontade, formula: "-2" }
- name: Mortalha
  type: technique
  icon: lua/ribcage
  folder: Necromante
  system:
    classes: [Necromante]
    kind: effect
    tier: especial
    cost: 12
    density: cinzenta
    range: "6"
    dice: 2d4
    example: true
    kitValues: ["9NvBqguU", "gL0BACty"]
    description: Costelas alheias se fecham sobre o peito de quem o Necromante escolher.
    hasCondition: true
    condition:
      name: Amortalhado
      text: Os mortos apanham no seu lugar.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: defesaTotal, formula: "@roll" }
- name: Procissão das Almas
  type: technique
  icon: lua/haunting
  folder: Necromante
  system:
    classes: [Necromante]
    kind: attack
    skill: magia
    tier: ultimate
    cost: 30
    dice: 15d4
    density: espectral
    area: "3"
    to: enemies
    drain: 25
    cooldown: 3
    example: true
    kitValues: ["xaZaqPDF"]
    description: Eles vêm em fila, de vela na mão, e atravessam quem estiver no caminho.
- name: Chamar o Finado
  type: technique
  icon: lua/raise-zombie
  folder: Necromante
  system:
    classes: [Necromante]
    kind: effect
    tier: especial
    cost: 14
    uses: 1
    usesPer: combat
    description: Três batidas no chão, e alguém lá embaixo atende.
    effects:
      - { type: summon, name: Alma Penada, duration: { type: clock, size: 4 } }
    example: true
