- name: { pt: Colete de Placas, en: Plated Vest }
  type: gear
  icon: rift/kevlar-vest
  folder: { pt: Equipamento, en: Gear }
  system:
    bonuses:
      - { subject: damageTaken, floor: -1 }
    description:
      pt: "Pesado, quente e com um amassado bem em cima do coração."
      en: "Heavy, hot, and dented right over the heart."
    example: true
- name: { pt: Botas de Escalada, en: Climbing Boots }
  type: gear
  icon: rift/boots
  folder: { pt: Equipamento, en: Gear }
  system:
    bonuses:
      - { subject: attribute.graca, floor: 1 }
    description:
      pt: "Agarram até em parede que mudou de lugar."
      en: "They grip even a wall that has moved."
    example: true
- name: { pt: Patuá da Avó, en: Grandmother's Charm }
  type: gear
  icon: rift/gem-pendant
  folder: { pt: Equipamento, en: Gear }
  system:
    bonuses:
      - { subject: maxVida, floor: 3 }
    description:
      pt: "Ela costurou e mandou nunca abrir."
      en: "She sewed it shut and said never to open it."
    example: true
- name: { pt: Manopla de Núcleo, en: Core Gauntlet }
  type: gear
  icon: rift/gauntlet
  folder: { pt: Equipamento, en: Gear }
  system:
    bonuses:
      - { subject: damageDealt, floor: 2 }
      - { subject: attribute.encanto, floor: -1 }
    description:
      pt: "Zumbe antes de cada golpe, e cobra o zumbido em sono."
      en: "It hums before each blow, and takes its price in sleep."
    example: true
