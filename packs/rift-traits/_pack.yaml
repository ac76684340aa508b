{ type: Item, label: { pt: "Dungeon Rift: Traços", en: "Dungeon Rift: Traits" } }
