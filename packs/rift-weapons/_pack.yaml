{ type: Item, label: { pt: "Dungeon Rift: armas e escudos", en: "Dungeon Rift: weapons and shields" } }
