- name: { pt: Lasca de Luar, en: Sliver of Moonlight }
  type: loot
  icon: lua/crystal-shine
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Brilha conforme a fase, mesmo dentro do bolso."
      en: "It waxes and wanes, even in a pocket."
    example: true
- name: { pt: Presa de Prata, en: Silver Fang }
  type: loot
  icon: lua/bestial-fangs
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Ferreiros pagam bem, e não perguntam de quem era."
      en: "Smiths pay well, and do not ask whose it was."
    example: true
- name: { pt: Farnel de Viagem, en: Trail Rations }
  type: loot
  icon: lua/knapsack
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Farinha, rapadura e carne-seca para um dia."
      en: "Flour, cane sugar and dried beef for a day."
    example: true
- name: { pt: Candeeiro, en: Oil Lantern }
  type: loot
  icon: lua/old-lantern
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "Para as noites em que a lua não vem."
      en: "For the nights when the moon stays away."
    example: true
- name: { pt: Carta Lacrada, en: Sealed Letter }
  type: loot
  icon: lua/envelope
  folder: { pt: Itens, en: Items }
  system:
    description:
      pt: "O lacre traz um eclipse. O destinatário foi raspado."
      en: "The seal shows an eclipse. The address has been scraped off."
    example: true
