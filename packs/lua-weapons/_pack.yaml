{ type: Item, label: { pt: "A Dança da Lua: armas iniciais", en: "A Dança da Lua: starting weapons" } }
