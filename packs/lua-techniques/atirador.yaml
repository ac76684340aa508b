# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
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
    description: Puxar, soltar, buscar a próxima.
- name: Tiro de Relance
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
    description: Um disparo da altura do quadril, antes de o alvo notar a mira.
- name: Revoada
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
    description: Quatro flechas sobem juntas e descem onde o alvo ia se abrigar.
- name: Virote no Tendão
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
    description: A besta espera o passo em falso, e o prega no chão.
    hasCondition: true
    condition:
      name: Mancando
      text: Cada esquiva cobra o seu preço.
      duration: { type: counter, die: 6 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-3" }
- name: Flecha da Lua Nova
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
    description: A flecha some ao deixar a corda e só reaparece cravada.
