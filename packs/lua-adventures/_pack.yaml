{ type: Actor, gmOnly: true, label: { pt: "A Dança da Lua: aventura pronta", en: "A Dança da Lua: a ready adventure" } }
