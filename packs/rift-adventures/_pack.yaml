{ type: Actor, gmOnly: true, label: { pt: "Dungeon Rift: Fratura pronta", en: "Dungeon Rift: a ready rift" } }
