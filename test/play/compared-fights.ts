/**
 * The fights that are both played and simulated. `reaches` lists what must come up in each. A condition's modifier
 * rolls a d3, and nothing else does, because the table and the lab roll it at different moments.
 */
const modifiers = (...list) => list.map(([target, formula = "", key = ""]) => ({ target, formula, key }));
const condition = (name, system) => ({ name, type: "condition", system });
const gives = (name, spec, effect) => ({ type: "condition", condition: { name, ...spec }, ...effect });
const clock = (size) => ({ type: "clock", size });
const counter = (die) => ({ type: "counter", die });

const gear = (name, kind, first, second, formula, more) => ({
  name,
  type: "riftWeapon",
  system: { kind, pair: { first, second }, formula, ...more },
});
const ability = (name, system, ...effects) => ({ name, type: "riftAbility", system: { ...system, effects } });
const character = (name, system, ...items) => ({
  name,
  type: "riftCharacter",
  system: { rank: "D", ...system },
  items,
});
const creature = (name, system, ...items) => ({ name, type: "riftCreature", system, items });

export const RIFT_FIGHTS = {
  "weapons, shields, Ranks and lasting conditions": {
    seed: 39,
    reaches: ["Hammer", "Shield"],
    party: [
      character(
        "Nara",
        { attributes: { impeto: 4, astucia: 3 } },
        gear("Hammer", "weapon", "impeto", "astucia", "2d8"),
        condition("Keen", { modifiers: modifiers(["advantage"]) }),
      ),
      character(
        "Caio",
        { baseVida: 14, attributes: { impeto: 3, encanto: 4, conexao: 4 } },
        gear("Shield", "shield", "encanto", "conexao", "1d4"),
        condition("Blessed", {
          modifiers: modifiers(["allTests", "2"], ["damageTaken", "-1"], ["attribute", "1", "impeto"]),
        }),
      ),
      creature("Hound", { rank: "B", role: "minion", specialty: "graca" }),
    ],
    foes: [
      creature("Ogre", { rank: "C", role: "elite", specialty: "impeto", weakness: "graca", baseVida: 22 }),
      creature(
        "Imp",
        { rank: "E", role: "minion", damage: "1d10" },
        condition("Wild", { modifiers: modifiers(["damageDealt", "2"], ["disadvantage"]) }),
      ),
    ],
  },
  "a boss with an extra turn, areas, recharges, reactions and healing": {
    seed: 24,
    reaches: [
      "Firebomb",
      "Grenade",
      "Kit",
      "Rally",
      "Spikes",
      "Quake",
      "Death Roll",
      "Thick Hide",
      "Shed Skin",
      "Fury",
    ],
    party: [
      character(
        "Nara",
        { baseVida: 30, attributes: { impeto: 5, graca: 3, astucia: 3 } },
        gear("Firebomb", "weapon", "impeto", "graca", "1d10", {
          area: "adjacente",
          effects: [gives("Burning", { duration: clock(3), perTurn: { vida: "-1d4" }, stacks: true })],
        }),
        {
          name: "Grenade",
          type: "consumable",
          system: { uses: 1, range: "curto", area: "adjacente", effects: [{ type: "damage", formula: "1d12" }] },
        },
        gear("Spikes", "shield", "impeto", "astucia", "1d4", {
          uses: 2,
          effects: [{ type: "damage", formula: "1d4" }],
        }),
      ),
      character(
        "Iolanda",
        { baseVida: 34, attributes: { astucia: 4, conexao: 4, graca: 2 } },
        gear("Kit", "healing", "astucia", "conexao", "2d8", { effects: [{ type: "remove", names: ["Drowning"] }] }),
        ability(
          "Rally",
          { range: "curto", area: "estendido", cooldown: 3 },
          gives(
            "Rallied",
            { duration: counter(4), modifiers: modifiers(["advantage"], ["damageDealt", "1d3"]) },
            { to: "allies" },
          ),
        ),
      ),
    ],
    foes: [
      creature(
        "Boss",
        { rank: "D", role: "boss", specialty: "impeto", baseVida: 45, damage: "1d4", extraTurns: 1 },
        ability(
          "Quake",
          { attack: true, range: "curto", area: "estendido", recharge: 4 },
          { type: "damage", to: "enemies", drain: 50 },
        ),
        ability(
          "Death Roll",
          { attack: true, cooldown: 3 },
          { type: "damage" },
          gives("Drowning", { duration: clock(2), perTurn: { vida: "-1" }, forbids: ["act", "react"] }),
        ),
        ability("Thick Hide", { activation: "reaction", cooldown: 2 }, { type: "reduction", formula: "1d8" }),
        ability(
          "Shed Skin",
          { threshold: 50, uses: 1 },
          { type: "remove", to: "user" },
          { type: "healing", to: "user", formula: "3d8" },
        ),
        ability(
          "Fury",
          { activation: "passive", threshold: 60 },
          gives("", { modifiers: modifiers(["damageDealt", "2"], ["allTests", "-1"]) }),
        ),
      ),
      creature("Rat", { rank: "E", role: "minion" }),
    ],
  },
};

const technique = (name, system, ...effects) => ({
  name,
  type: "technique",
  system: { kind: "effect", ...system, effects },
});
const attack = (name, skill, dice, cost, more, ...effects) =>
  technique(name, { kind: "attack", skill, dice, cost, ...more }, ...effects);
const sword = { name: "Sword", type: "luaWeapon", system: { kind: "dano", equipped: true } };
const fighter = (name, system, ...items) => ({
  name,
  type: "luaNpc",
  system: { baseVida: 45, baseEnergia: 24, ...system },
  items,
});

const KITS = {
  party: [
    fighter(
      "Knight",
      { baseVida: 150, baseEnergia: 50, training: { luta: 8, fortitude: 7 }, attributes: { forca: { base: 2 } } },
      attack("Flurry", "luta", "2d4", 10, { hits: 3, cooldown: 2, drain: 25 }),
      attack(
        "Cleave",
        "luta",
        "1d4",
        0,
        {},
        gives("Cracked", { duration: counter(4), modifiers: modifiers(["defesaTotal", "-1d3"]) }),
      ),
      technique(
        "Tide",
        { activation: "stance", cost: 2 },
        gives("", { duration: clock(3), modifiers: modifiers(["skill", "9", "luta"], ["defesaTotal", "9"]) }),
      ),
      technique(
        "Stone",
        { activation: "stance", cost: 2, threshold: 85 },
        gives("", { modifiers: modifiers(["damageTaken", "-30"]) }),
      ),
      technique("Parry", { activation: "reaction", cost: 4, dice: "6d8", uses: 2 }),
    ),
    fighter(
      "Healer",
      { baseVida: 110, baseEnergia: 70, training: { magia: 7, reflexos: 6 } },
      attack("Thorn", "magia", "1d4", 0, {}, { type: "energia", formula: "-1d8" }),
      technique(
        "Bloom",
        { kind: "heal", dice: "5d8", cost: 12, range: "6", area: "3", to: "allies", uses: 2 },
        gives(
          "Lush",
          { duration: clock(3), modifiers: modifiers(["maxVida", "10"]), perTurn: { vida: "1d4" } },
          { to: "allies" },
        ),
      ),
      technique(
        "Shroud",
        { cost: 4, dice: "4d8", cooldown: 4 },
        gives("", { duration: { type: "active", cost: "9 Energia" }, modifiers: modifiers(["defesaTotal", "@roll"]) }),
      ),
    ),
  ],
  foes: [
    fighter(
      "Witch",
      {
        baseVida: 130,
        baseEnergia: 60,
        training: { magia: 9, fortitude: 4, vontade: 9 },
        attributes: { intelecto: { base: 2 } },
      },
      attack(
        "Meteor",
        "magia",
        "4d8",
        14,
        { range: "12", area: "2", recharge: 4 },
        { type: "damage", formula: "1d10", onHit: false },
        { type: "damage", formula: "2", to: "user" },
      ),
      attack(
        "Maze",
        "magia",
        "1d8",
        4,
        { mental: true },
        gives("Lost", { duration: clock(2), forbids: ["react"], modifiers: modifiers(["attribute", "-1", "forca"]) }),
      ),
      technique(
        "Regrowth",
        { activation: "passive" },
        gives("", { perTurn: { vida: "1d4" }, modifiers: modifiers(["maxEnergia", "5"]) }),
      ),
    ),
    fighter(
      "Viper",
      { baseVida: 70, regenerates: false, training: { luta: 9, reflexos: 6 } },
      attack("Bite", "luta", "2d10", 2, {}, gives("Venom", { duration: counter(6), perTurn: { vida: "-1d12" } }), {
        type: "healing",
        to: "user",
        formula: "3",
      }),
    ),
  ],
};

export const LUA_FIGHTS = {
  "clashes, weapons, falls and deaths": {
    seed: 17,
    reaches: ["a clash", "Bow", "Shade dead", "Tamer dying"],
    party: [
      fighter(
        "Iara",
        { baseVida: 120, training: { luta: 9, reflexos: 7 }, attributes: { forca: { base: 3 } } },
        ...[attack("Slash", "luta", "8d4", 16), attack("Jab", "luta", "1d4", 0), sword],
      ),
      fighter(
        "Tamer",
        { baseVida: 12, training: { luta: 8 } },
        attack("Whip", "luta", "2d4", 0, { flat: true }),
        sword,
      ),
    ],
    foes: [
      fighter(
        "Witch",
        { baseVida: 90, training: { magia: 8, fortitude: 4, vontade: 9 }, attributes: { intelecto: { base: 2 } } },
        ...[attack("Dread", "magia", "5d8", 12, { mental: true }), attack("Spark", "magia", "1d4", 0)],
        condition("Hexed", { modifiers: modifiers(["damageDealt", "3"], ["defesaTotal", "2"]) }),
      ),
      fighter(
        "Shade",
        { baseVida: 80, diesAtZero: true, regenerates: false, training: { pontaria: 6, reflexos: 3 } },
        { name: "Bow", type: "luaWeapon", system: { kind: "damage", damage: "4d10", skill: "pontaria" } },
      ),
    ],
  },
  "stances, passives, Ativas, areas, drains and reactions": {
    seed: 31,
    reaches: ["Flurry", "Cleave", "Tide", "Stone", "Parry", "Bloom", "Shroud", "Meteor", "Maze", "Regrowth", "Bite"],
    ...KITS,
  },
  "the same, with every house rule for abilities switched": {
    seed: 2,
    reaches: ["Flurry", "Parry", "Meteor", "a clash"],
    ...KITS,
    rules: {
      lua: {
        attackerWinsTies: false,
        clash: { weaponAfter: false, subtractDefesa: false },
        abilities: {
          ...{ userIsAlly: false, drainCountsExcess: true, lastTurnCounts: false, costPerHit: true },
          ...{ defesaPerHit: true, defesaStopsDirect: true, reactionAlsoDefends: true },
        },
      },
    },
  },
};
