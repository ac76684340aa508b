{ type: Item, label: { pt: "A Dança da Lua: técnicas", en: "A Dança da Lua: techniques" } }
