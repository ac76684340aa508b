{ type: Actor, label: { pt: "A Dança da Lua: personagens", en: "A Dança da Lua: characters" } }
