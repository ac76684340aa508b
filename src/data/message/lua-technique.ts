import { rulesWith } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { isOneOf, oneOf } from "../../rules/common/check.ts";
import { type HouseRules, lua, refusalOf } from "../../rules/index.ts";
import { conditionSpecField, type StoredSpec } from "../condition-spec.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "../fields.ts";
import {
  type ActionCard,
  actionCardSchema,
  type Effect,
  reactionCardSchema,
  type ReactionKind,
  rolledField,
  rolledTotal,
  type Target,
} from "./action.ts";
import type { Card } from "./card.ts";
import { luaRollField, luaScoreOf } from "./lua-roll.ts";

const useSchema = () => ({
  /** One of `lua.TECHNIQUE_KINDS`. */
  kind: text("attack"),
  cost: integer(),
  mental: flag(),
  flat: flag(),
  canClash: flag(),
  /** L16: it has faces only on an attack. */
  roll: luaRollField(),
  amount: rolledField(),
  weapon: rolledField(),
  damageDealt: integer(),
  hasCondition: flag(),
  condition: conditionSpecField(),
});

/** A technique or a weapon as it was used, by an attacker or in a clash. */
export type TechniqueUse = ValuesOf<ReturnType<typeof useSchema>>;

const guardField = () => group({ defesaTotal: integer(), damageTaken: integer() });

export function strikeOf({ roll, mental, amount, weapon, cost, flat, canClash }: TechniqueUse): lua.Strike {
  const skill = oneOf(lua.ATTACK_SKILLS, roll.skill, "skill");
  return { skill, mental, dice: amount.formula, weaponDice: weapon.formula, cost, flat, canClash };
}

export function blowOf(use: TechniqueUse): lua.Blow {
  const [dice, weapon] = [rolledTotal(use.amount), rolledTotal(use.weapon)];
  return lua.blowOf(use, { dice, weapon, attack: luaScoreOf(use.roll).total, damageDealt: use.damageDealt });
}

export function conditionOf({ hasCondition, condition }: TechniqueUse): StoredSpec | undefined {
  return hasCondition ? condition : undefined;
}

const defenceSchema = () => ({
  ...reactionCardSchema(),
  /** One of `lua.DEFENCES`. A skill has a `roll`, and a clash a `use`. */
  defence: text("passive"),
  roll: luaRollField(),
  use: group(useSchema()),
  guard: guardField(),
});

/** L22, L25: what a target does about an attack. */
export class LuaDefenceCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof defenceSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = defenceSchema;

  get role(): "reaction" {
    return "reaction";
  }

  get kind(): ReactionKind {
    return this.defence === "passive" || this.defence === "clash" ? this.defence : "roll";
  }

  get cost(): number | undefined {
    return this.defence === "clash" ? this.use.cost : undefined;
  }
}

const techniqueSchema = () => ({
  ...actionCardSchema(),
  use: group(useSchema()),
  guard: guardField(),
  tier: text(),
  density: text(),
  description: html(),
  /** L22: its dice stay out of sight until its targets have chosen. */
  veiled: flag(),
  /** A veiled attack's rolls, as JSON. The last reaction carries them, so that 3D dice do not give them away. */
  heldRolls: list(text()),
  attackerWinsTies: flag(true),
  clash: group({
    factor: new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 1.5 }),
    weaponAfter: flag(true),
    subtractDefesa: flag(true),
  }),
});

/** L16, L22: the use of a technique, or of a weapon with its own damage. */
export class LuaTechniqueCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof techniqueSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = techniqueSchema;

  get role(): "action" {
    return "action";
  }

  get cost(): number {
    return this.use.cost;
  }

  /** The house rules as they stood for this attack. */
  get rules(): HouseRules {
    return rulesWith("lua", { attackerWinsTies: this.attackerWinsTies, clash: this.clash });
  }

  get reactions(): ActionCard<LuaDefenceCard>["reactions"] {
    if (this.use.kind !== "attack") return undefined;
    return {
      accepts: (reply: Card): reply is LuaDefenceCard =>
        reply instanceof LuaDefenceCard &&
        isOneOf(lua.legalDefences(strikeOf(this.use)), reply.defence) &&
        !refusalOf(() => this.winnerAgainst(reply)),
      sealFor: () => derivedId(luaScoreOf(this.use.roll).total, ...Object.values(blowOf(this.use))),
    };
  }

  clashWith({ use, guard }: LuaDefenceCard): lua.ClashResult {
    return lua.resolveClash({ ...blowOf(this.use), ...this.guard }, { ...blowOf(use), ...guard }, this.rules);
  }

  /** Null when a clash is tied. */
  winnerAgainst(reaction: LuaDefenceCard): lua.Side | null {
    if (reaction.kind === "passive") return "attacker";
    if (reaction.kind === "clash") return this.clashWith(reaction).winner;
    const hits = lua.hits(luaScoreOf(this.use.roll).total, luaScoreOf(reaction.roll).total, this.rules);
    return hits ? "attacker" : "defender";
  }

  effectOn(target: Target, reaction?: LuaDefenceCard): Effect | null {
    const { use } = this;
    const own = { source: this, victim: target, condition: conditionOf(use) };
    if (use.kind === "heal" && use.amount.formula !== "0") {
      const total = Math.max(0, rolledTotal(use.amount));
      return { ...own, kind: "healing", sum: { total, addends: [{ key: "dice", value: total }] } };
    }
    if (!reaction) return use.hasCondition ? { ...own, kind: "condition" } : null;
    const winner = this.winnerAgainst(reaction);
    const clashed = reaction.kind === "clash";
    if (winner === "attacker") {
      return {
        ...own,
        kind: "damage",
        sum: (clashed ? lua.clashSum : lua.hitSum)(blowOf(use), reaction.guard, this.rules),
      };
    }
    if (!clashed || !winner) return null;
    const sum = lua.clashSum(blowOf(reaction.use), this.guard, this.rules);
    return { kind: "damage", source: reaction, victim: this.actor, sum, condition: conditionOf(reaction.use) };
  }
}
