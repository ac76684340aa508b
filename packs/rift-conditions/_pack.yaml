{ type: Item, label: { pt: "Dungeon Rift: condições", en: "Dungeon Rift: conditions" } }
