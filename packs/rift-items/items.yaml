- name: { pt: Caco de Fratura, en: Rift Splinter }
  type: loot
  icon: rift/crystal-shine
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Morno ao toque. Há sempre alguém que compra."
      en: "Warm to the touch. Somebody is always buying."
    example: true
- name: { pt: Núcleo de Criatura, en: Creature Core }
  type: loot
  icon: rift/floating-crystal
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Ainda pulsa, uma vez por minuto."
      en: "It still beats, once a minute."
    example: true
- name: { pt: Corda de Rapel, en: Climbing Rope }
  type: loot
  icon: rift/rope-coil
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Trinta metros, dos quais vinte e oito são de confiança."
      en: "Thirty meters, of which twenty-eight can be trusted."
    example: true
- name: { pt: Lanterna de Dínamo, en: Wind-Up Flashlight }
  type: loot
  icon: rift/flashlight
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Um minuto de manivela, dez de coragem."
      en: "A minute of cranking buys ten of courage."
    example: true
- name: { pt: Crachá Perdido, en: Lost Badge }
  type: loot
  icon: rift/id-card
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "De alguém da expedição anterior. A família ainda pergunta."
      en: "From someone on the last expedition. The family still asks."
    example: true
