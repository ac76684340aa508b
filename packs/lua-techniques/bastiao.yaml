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
    description:
      pt: Um empurrão de ombro, com toda a armadura atrás.
      en: A shove of the shoulder, with all the armor behind it.
- name: { pt: Fincar os Pés, en: Dig In }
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
    description:
      pt: Os calcanhares afundam um dedo na terra. Daqui ninguém passa.
      en: The heels sink an inch into the earth. Nobody gets past here.
    hasCondition: true
    condition:
      name: { pt: Fincado, en: Dug In }
      text:
        pt: Firme enquanto não sair do lugar.
        en: Steady for as long as they do not move.
      duration: { type: permanent }
      modifiers:
        - { target: skill, key: fortitude, formula: "+2" }
- name: { pt: Abalo, en: Tremor }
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
    description:
      pt: O malho acerta o chão, e o chão acerta o resto.
      en: The maul hits the ground, and the ground hits everyone else.
    hasCondition: true
    condition:
      name: { pt: Sem Equilíbrio, en: Off Balance }
      text:
        pt: Ainda procura onde pisar.
        en: Still looking for a footing.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: luta, formula: "-2" }
- name: { pt: À Sombra da Torre, en: In the Tower's Shadow }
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
    description:
      pt: O escudo cobre um aliado inteiro, como a muralha cobre a vila.
      en: The shield covers a whole ally, as the wall covers the village.
    hasCondition: true
    condition:
      name: { pt: Abrigado, en: Sheltered }
      text:
        pt: Os golpes chegam já sem força.
        en: Blows arrive with their strength already spent.
      duration: { type: active, cost: { pt: 4 Energia, en: 4 Energy } }
      modifiers:
        - { target: damageTaken, formula: "-8" }
- name: { pt: A Montanha Não Cai, en: The Mountain Stands }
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
    description:
      pt: O Bastião cospe o sangue, endireita as costas e volta a ser paisagem.
      en: The Bastion spits out the blood, straightens up and is part of the landscape again.
    hasCondition: true
    condition:
      name: { pt: Inabalável, en: Unshakable }
      text:
        pt: A pele soa como pedra.
        en: The skin rings like stone.
      duration: { type: clock, size: 3 }
      modifiers:
        - { target: defesaTotal, formula: "+2d4" }
- name: { pt: Aparar com o Ombro, en: Shoulder the Blow }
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
    description:
      pt: Não sai da frente. Só escolhe onde o golpe vai pegar.
      en: You do not get out of the way. You only choose where it lands.
    example: true
