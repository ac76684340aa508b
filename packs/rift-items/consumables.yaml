- name: { pt: Soro de Campo, en: Field Serum }
  type: consumable
  icon: rift/syringe
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: adjacente
    effects:
      - { type: healing, formula: 2d4 }
    description:
      pt: "Arde como pimenta e fecha o corte antes do palavrão."
      en: "It burns like pepper and closes the cut before you finish swearing."
    example: true
- name: { pt: Soro Concentrado, en: Strong Serum }
  type: consumable
  icon: rift/health-potion
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: adjacente
    effects:
      - { type: healing, formula: 4d6 }
    description:
      pt: "O rótulo manda diluir. Ninguém dilui."
      en: "The label says to dilute it. Nobody does."
    example: true
- name: { pt: Rolo de Ataduras, en: Roll of Bandages }
  type: consumable
  icon: rift/bandage-roll
  folder: { pt: Consumíveis, en: Consumables }
  system:
    uses: 3
    range: adjacente
    effects:
      - { type: healing, formula: 1d4 }
      - { type: remove, names: [Ferida Aberta] }
    description:
      pt: "Dá para três curativos, se ninguém for generoso."
      en: "Enough for three dressings, if nobody is generous."
    example: true
- name: { pt: Carvão de Fenda, en: Rift Charcoal }
  type: consumable
  icon: rift/medicine-pills
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: adjacente
    effects:
      - { type: remove, names: [Envenenado] }
    description:
      pt: "Tem gosto de fogueira apagada, e leva o veneno embora."
      en: "It tastes of a dead campfire, and takes the poison with it."
    example: true
- name: { pt: Garrafa de Café, en: Flask of Coffee }
  type: consumable
  icon: rift/coffee-cup
  folder: { pt: Consumíveis, en: Consumables }
  system:
    uses: 2
    effects:
      - type: condition
        to: user
        condition:
          name: { pt: Ligado, en: Wired }
          duration: { type: counter, die: 4 }
          modifiers:
            - { target: allTests, formula: "+1" }
    description:
      pt: "Passado de madrugada, forte o bastante para dois."
      en: "Brewed before dawn, and strong enough for two."
    example: true
- name: { pt: Granada de Estilhaço, en: Shard Grenade }
  type: consumable
  icon: rift/grenade
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: curto
    area: adjacente
    effects:
      - { type: damage, formula: 1d6 }
    description:
      pt: "Cacos de Fratura numa lata de leite em pó. Jogue longe."
      en: "Rift shards in a milk powder tin. Throw it far."
    example: true
- name: { pt: Sinalizador, en: Signal Flare }
  type: consumable
  icon: rift/firework-rocket
  folder: { pt: Consumíveis, en: Consumables }
  system:
    range: curto
    effects:
      - type: condition
        to: enemies
        condition:
          name: Ofuscado
          duration: { type: counter, die: 4 }
          modifiers:
            - { target: disadvantage }
    description:
      pt: "Feito para pedir socorro. Serve também para cegar."
      en: "Made to call for help. It blinds just as well."
    example: true
