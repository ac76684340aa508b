# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-bastiao
  type: technique
  icon: lua/shield-bash
  folder: Bastião
  system:
    classes: [Bastião]
    origin: basic
    kind: attack
    skill: luta
    dice: 1d4
    example: true
    description: Um empurrão de ombro, com toda a armadura atrás.
- name: Fincar os Pés
  type: technique
  icon: lua/stone-wall
  folder: Bastião
  system:
    classes: [Bastião]
    kind: effect
    tier: normal
    cost: 2
    activation: stance
    example: true
    kitValues: ["1MB8tgHx"]
    description: Os calcanhares afundam um dedo na terra. Daqui ninguém passa.
    hasCondition: true
    condition:
      name: Fincado
      text: Firme enquanto não sair do lugar.
      duration: { type: permanent }
      modifiers:
        - { target: skill, key: fortitude, formula: "+2" }
- name: Abalo
  type: technique
  icon: lua/quake-stomp
  folder: Bastião
  system:
    classes: [Bastião]
    kind: attack
    skill: luta
    tier: forte
    cost: 8
    dice: 4d4
    weapon: Malho de Cerco
    area: "2"
    to: enemies
    conditionTo: enemies
    example: true
    description: O malho acerta o chão, e o chão acerta o resto.
    hasCondition: true
    condition:
      name: Sem Equilíbrio
      text: Ainda procura onde pisar.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: luta, formula: "-2" }
- name: À Sombra da Torre
  type: technique
  icon: lua/shield-echoes
  folder: Bastião
  system:
    classes: [Bastião]
    kind: effect
    tier: especial
    cost: 14
    weapon: Escudo-Torre
    range: "1"
    example: true
    kitValues: ["L9J0JVHP"]
    description: O escudo cobre um aliado inteiro, como a muralha cobre a vila.
    hasCondition: true
    condition:
      name: Abrigado
      text: Os golpes chegam já sem força.
      duration: { type: active, cost: 4 Energia }
      modifiers:
        - { target: damageTaken, formula: "-8" }
- name: A Montanha Não Cai
  type: technique
  icon: lua/mountains
  folder: Bastião
  system:
    classes: [Bastião]
    kind: heal
    tier: ultimate
    cost: 28
    dice: 14d4
    to: user
    conditionTo: user
    uses: 1
    threshold: 50
    example: true
    kitValues: ["xaZaqPDF"]
    description: O Bastião cospe o sangue, endireita as costas e volta a ser paisagem.
    hasCondition: true
    condition:
      name: Inabalável
      text: A pele soa como pedra.
      duration: { type: clock, size: 3 }
      modifiers:
        - { target: defesaTotal, formula: "+2d4" }
- name: Aparar com o Ombro
  type: technique
  icon: lua/shield-bash
  folder: Bastião
  system:
    classes: [Bastião]
    kind: effect
    activation: reaction
    tier: forte
    cost: 6
    dice: 3d4
    description: Não sai da frente. Só escolhe onde o golpe vai pegar.
    example: true
