{ type: Actor, label: { pt: "Dungeon Rift: personagens", en: "Dungeon Rift: characters" } }
