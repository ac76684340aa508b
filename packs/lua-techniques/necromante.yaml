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
    description:
      pt: Dedos frios roçam a pele de quem ainda respira.
      en: Cold fingers brush the skin of one who still breathes.
- name: { pt: Lasca de Osso, en: Bone Splinter }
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
    description:
      pt: O chão sempre tem um osso sobrando, e ele sempre tem ponta.
      en: The ground always has a bone to spare, and it always has a point.
- name: { pt: Sussurro da Cova, en: Whisper from the Grave }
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
    description:
      pt: Um morto conta ao alvo, baixinho, como foi.
      en: One of the dead tells the target, very softly, what it was like.
    hasCondition: true
    condition:
      name: { pt: Assombrado, en: Haunted }
      text:
        pt: A voz não vai embora.
        en: The voice will not go away.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: skill, key: vontade, formula: "-2" }
- name: { pt: Mortalha, en: Shroud }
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
    description:
      pt: Costelas alheias se fecham sobre o peito de quem o Necromante escolher.
      en: Other people's ribs close over the chest of whomever the Necromancer chooses.
    hasCondition: true
    condition:
      name: { pt: Amortalhado, en: Shrouded }
      text:
        pt: Os mortos apanham no seu lugar.
        en: The dead take the beating instead.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: defesaTotal, formula: "@roll" }
- name: { pt: Procissão das Almas, en: Procession of Souls }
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
    description:
      pt: Eles vêm em fila, de vela na mão, e atravessam quem estiver no caminho.
      en: They come in single file, candle in hand, and walk through whoever is in the way.
- name: { pt: Chamar o Finado, en: Call the Departed }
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
    description:
      pt: Três batidas no chão, e alguém lá embaixo atende.
      en: Three knocks on the ground, and someone down there answers.
    effects:
      - { type: summon, name: Alma Penada, duration: { type: clock, size: 4 } }
    example: true
