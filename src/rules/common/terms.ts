/** The games' fixed lists, which no house rule changes. */
export const RIFT_ATTRIBUTES = ["impeto", "graca", "astucia", "encanto", "conexao"] as const;
export type RiftAttribute = (typeof RIFT_ATTRIBUTES)[number];

export const LUA_ATTRIBUTES = ["agilidade", "intelecto", "vigor", "presenca", "forca"] as const;
export type LuaAttribute = (typeof LUA_ATTRIBUTES)[number];

export const ATTACK_SKILLS = ["magia", "luta", "pontaria"] as const;
export type AttackSkill = (typeof ATTACK_SKILLS)[number];

export const DEFENCE_SKILLS = ["fortitude", "reflexos"] as const;
export type DefenceSkill = (typeof DEFENCE_SKILLS)[number];

/** L5: these are rolled as one d20 with nothing added. */
export const CLEAN_ROLLS = ["religiao", "sorte"] as const;

export const POTES = ["attack", "defence", "common"] as const;
export type Pote = (typeof POTES)[number];
