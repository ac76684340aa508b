{ type: Item, label: { pt: "Dungeon Rift: itens e consumíveis", en: "Dungeon Rift: items and consumables" } }
