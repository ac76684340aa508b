{ type: Item, label: { pt: "A Dança da Lua: equipamentos", en: "A Dança da Lua: gear" } }
