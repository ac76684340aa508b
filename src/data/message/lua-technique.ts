import { houseRules, rulesWith } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { isOneOf, oneOf } from "../../rules/common/check.ts";
import { abilities, type HouseRules, lua, refusalOf } from "../../rules/index.ts";
import { conditionSpecField, conditionSpecOf } from "../condition-spec.ts";
import { flag, group, html, integer, keyed, list, text, type ValuesOf } from "../fields.ts";
import {
  abilityIn,
  abilityUseSchema,
  rolledAbility,
  type RolledAbility,
  rolledField,
  rolledTotal,
} from "./ability-use.ts";
import { type ActionCard, actionCardSchema, reactionCardSchema, type ReactionKind, type Resolution } from "./action.ts";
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
  ...abilityUseSchema(),
  weapon: rolledField(),
  damageDealt: integer(),
  /** The technique's first condition. Play reads it only where no `ability` is stored. */
  hasCondition: flag(),
  condition: conditionSpecField(),
});

/** A technique or a weapon as it was used, by an attacker, in a clash or as a reaction. */
export type TechniqueUse = ValuesOf<ReturnType<typeof useSchema>>;

const guardField = () => group({ defesaTotal: integer(), damageTaken: integer() });

/** A use that stores no ability has only its dice and one condition. */
function abilityOfUse(use: TechniqueUse): abilities.Ability {
  const { kind, cost, amount, hasCondition, condition } = use;
  return (
    abilityIn(use) ??
    abilities.techniqueAbility(
      abilities.fullTechnique({
        kind: isOneOf(lua.TECHNIQUE_KINDS, kind) ? kind : "effect",
        cost,
        dice: amount.formula === "0" ? "" : amount.formula,
        condition: hasCondition ? conditionSpecOf(condition) : null,
      }),
    )
  );
}

function hitsOf(use: TechniqueUse): number {
  return use.ability.effects.find(({ type }) => type === "damage")?.hits ?? 1;
}

/** An attack's strike. Its `cost` is what counts in its Dano. */
export function strikeOf(use: TechniqueUse, house: HouseRules): lua.Strike {
  const { roll, mental, amount, weapon, flat, canClash } = use;
  const skill = oneOf(lua.ATTACK_SKILLS, roll.skill, "skill");
  const cost = abilities.costInDano(use.cost, hitsOf(use), house);
  return { skill, mental, dice: amount.formula, weaponDice: weapon.formula, cost, flat, canClash };
}

export function blowOf(use: TechniqueUse, house: HouseRules): lua.Blow {
  const [dice, weapon] = [rolledTotal(use.amount), rolledTotal(use.weapon)];
  const rolled = { dice, weapon, attack: luaScoreOf(use.roll).total, damageDealt: use.damageDealt };
  return lua.blowOf(strikeOf(use, house), rolled);
}

/** The guard that all the hits of an attack meet together. */
export function guardAgainst(use: TechniqueUse, guard: lua.Guard, house: HouseRules): lua.Guard {
  return abilities.guardAgainstHits(guard, hitsOf(use), house);
}

const defenceSchema = () => ({
  ...reactionCardSchema(),
  /** One of `lua.DEFENCES`. A skill has a `roll`. A clash, or a reaction that comes with any other, has a `use`. */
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

  /** Whether the target answered with a technique that is a reaction. */
  get isReactionTechnique(): boolean {
    return this.defence !== "clash" && this.use.ability.activation === "reaction";
  }

  get cost(): number | undefined {
    return this.defence === "clash" || this.isReactionTechnique ? this.use.cost : undefined;
  }

  get rolled(): RolledAbility {
    const ability = this.cost === undefined ? abilities.ability({}) : abilityOfUse(this.use);
    return rolledAbility(ability, this.use, houseRules(), "lua");
  }

  get canFail(): boolean {
    return true;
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
  /** The house rules for abilities, by name. */
  abilityRules: keyed(flag()),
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
    const { attackerWinsTies, clash, abilityRules } = this;
    return rulesWith("lua", { attackerWinsTies, clash, abilities: { ...houseRules().lua.abilities, ...abilityRules } });
  }

  get rolled(): RolledAbility {
    return rolledAbility(abilityOfUse(this.use), this.use, this.rules, "lua");
  }

  get canFail(): boolean {
    return this.use.kind === "attack";
  }

  get reactions(): ActionCard<LuaDefenceCard>["reactions"] {
    const { use, rules } = this;
    if (use.kind !== "attack") return undefined;
    return {
      accepts: (reply: Card): reply is LuaDefenceCard =>
        reply instanceof LuaDefenceCard &&
        isOneOf(lua.legalDefences(strikeOf(use, rules)), reply.defence) &&
        !refusalOf(() => [this.resolve(reply), reply.rolled]),
      sealFor: () => derivedId(luaScoreOf(use.roll).total, ...Object.values(blowOf(use, rules))),
      resolve: (_target, reaction) => this.resolve(reaction),
    };
  }

  clashWith({ use, guard }: LuaDefenceCard): lua.ClashResult {
    const { rules } = this;
    return lua.resolveClash({ ...blowOf(this.use, rules), ...this.guard }, { ...blowOf(use, rules), ...guard }, rules);
  }

  resolve(reaction: LuaDefenceCard): Resolution {
    const { use, rules } = this;
    if (reaction.kind === "clash") {
      const lands = this.clashWith(reaction).winner;
      if (!lands) return { lands };
      const [winner, loser] = lands === "attacker" ? [this, reaction] : [reaction, this];
      const guard = guardAgainst(winner.use, loser.guard, rules);
      return { lands, damage: lua.clashSum(blowOf(winner.use, rules), guard, rules) };
    }
    const { total } = luaScoreOf(use.roll);
    if (reaction.kind === "roll" && !lua.hits(total, luaScoreOf(reaction.roll).total, rules)) return { lands: null };
    return { lands: "attacker", damage: lua.hitSum(blowOf(use, rules), guardAgainst(use, reaction.guard, rules)) };
  }
}
