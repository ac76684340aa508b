{ type: Actor, gmOnly: true, label: { pt: "Dungeon Rift: criaturas", en: "Dungeon Rift: creatures" } }
