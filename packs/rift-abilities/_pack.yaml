{ type: Item, label: { pt: "Dungeon Rift: habilidades", en: "Dungeon Rift: abilities" } }
