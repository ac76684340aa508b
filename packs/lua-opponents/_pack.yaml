{ type: Actor, gmOnly: true, label: { pt: "A Dança da Lua: oponentes", en: "A Dança da Lua: opponents" } }
