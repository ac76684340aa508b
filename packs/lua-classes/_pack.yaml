{ type: Item, label: { pt: "A Dança da Lua: classes", en: "A Dança da Lua: classes" } }
