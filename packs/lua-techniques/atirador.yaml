# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: { pt: Ataque Básico, en: Basic Attack }
  slug: ataque-basico-atirador
  type: technique
  icon: lua/arrow-flights
  folder: Atirador
  system:
    classes: [Atirador]
    origin: basic
    kind: attack
    skill: pontaria
    dice: 1d4
    example: true
    description:
      pt: Puxar, soltar, buscar a próxima.
      en: Draw, loose, reach for the next one.
- name: { pt: Tiro de Relance, en: Snap Shot }
  type: technique
  icon: lua/fast-arrow
  folder: Atirador
  system:
    classes: [Atirador]
    kind: attack
    skill: pontaria
    tier: normal
    cost: 2
    dice: 1d4
    range: "12"
    example: true
    description:
      pt: Um disparo da altura do quadril, antes de o alvo notar a mira.
      en: A shot from the hip, before the target sees you aim.
- name: { pt: Revoada, en: Volley }
  type: technique
  icon: lua/arrow-cluster
  folder: Atirador
  system:
    classes: [Atirador]
    kind: attack
    skill: pontaria
    tier: forte
    cost: 8
    dice: 1d4
    weapon: Arco Longo
    hits: 4
    range: "24"
    example: true
    kitValues: ["aD4AuYpk", "xPvsJAfH"]
    description:
      pt: Quatro flechas sobem juntas e descem onde o alvo ia se abrigar.
      en: Four arrows rise together and come down where the target meant to take cover.
- name: { pt: Virote no Tendão, en: Hamstring Bolt }
  type: technique
  icon: lua/pierced-body
  folder: Atirador
  system:
    classes: [Atirador]
    kind: attack
    skill: pontaria
    tier: especial
    cost: 14
    dice: 7d4
    weapon: Besta de Precisão
    range: "24"
    example: true
    description:
      pt: A besta espera o passo em falso, e o prega no chão.
      en: The crossbow waits for the false step, and nails it to the ground.
    hasCondition: true
    condition:
      name: { pt: Mancando, en: Limping }
      text:
        pt: Cada esquiva cobra o seu preço.
        en: Every dodge takes its toll.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-3" }
- name: { pt: Flecha da Lua Nova, en: New Moon Arrow }
  type: technique
  icon: lua/eclipse
  folder: Atirador
  system:
    classes: [Atirador]
    kind: attack
    skill: pontaria
    tier: ultimate
    cost: 28
    dice: 14d4
    range: "48"
    cooldown: 3
    example: true
    kitValues: ["xaZaqPDF"]
    description:
      pt: A flecha some ao deixar a corda e só reaparece cravada.
      en: The arrow vanishes as it leaves the string, and is next seen in the target.
