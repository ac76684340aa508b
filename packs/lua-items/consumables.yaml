- name: { pt: Garrafada de Ervas, en: Herbal Tonic }
  type: consumable
  icon: lua/health-potion
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: "1"
    effects:
      - { type: healing, formula: 3d6 }
    description:
      pt: "Sete ervas, cachaça e uma reza que não vem no rótulo."
      en: "Seven herbs, cane spirit and a prayer that is not on the label."
    example: true
- name: { pt: Orvalho de Lua Cheia, en: Full Moon Dew }
  type: consumable
  icon: lua/magic-potion
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: "1"
    effects:
      - { type: energia, formula: 2d6 }
    description:
      pt: "Colhido gota a gota, antes que o sol o veja."
      en: "Gathered drop by drop, before the sun can see it."
    example: true
- name: { pt: Unguento de Arnica, en: Arnica Salve }
  type: consumable
  icon: lua/covered-jar
  folder: { pt: Consumíveis, en: Consumables }
  system:
    uses: 3
    range: "1"
    effects:
      - { type: healing, formula: 1d6 }
    description:
      pt: "O pote rende três vezes. O cheiro, a semana toda."
      en: "The jar lasts three times. The smell lasts all week."
    example: true
- name: { pt: Leite de Pedra, en: Stone Milk }
  type: consumable
  icon: lua/square-bottle
  folder: { pt: Consumíveis, en: Consumables }
  system:
    effects:
      - type: condition
        to: user
        condition:
          name: { pt: Pele de Seixo, en: Pebble Skin }
          duration: { type: clock, size: 3 }
          modifiers:
            - { target: defesaTotal, formula: "+3" }
    description:
      pt: "Desce devagar, e a pele endurece junto."
      en: "It goes down slowly, and the skin hardens as it does."
    example: true
- name: { pt: Chá de Boldo, en: Bitterleaf Tea }
  type: consumable
  icon: lua/teapot-leaves
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: "1"
    effects:
      - { type: remove, names: [Envenenado] }
    description:
      pt: "Tão amargo que o veneno desiste."
      en: "So bitter that the poison gives up."
    example: true
- name: { pt: Cabaça de Fogo, en: Fire Gourd }
  type: consumable
  icon: lua/fire-bottle
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: "8"
    area: "1"
    effects:
      - { type: damage, formula: 6d6 }
    description:
      pt: "Breu, enxofre e um pavio curto demais."
      en: "Pitch, sulfur and too short a fuse."
    example: true
