{ type: Actor, gmOnly: true, label: { pt: "Relógios e contadores", en: "Clocks and counters" } }
