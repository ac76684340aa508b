{ type: Item, label: { pt: "A Dança da Lua: itens e consumíveis", en: "A Dança da Lua: items and consumables" } }
