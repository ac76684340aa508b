import { houseRules, rulesWith } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { abilities, type HouseRules, refusalOf, rift, type Sum } from "../../rules/index.ts";
import { storedAbility } from "../ability-fields.ts";
import { flag, html, integer, text } from "../fields.ts";
import {
  abilityIn,
  abilityUseSchema,
  plainAbility,
  rolledAbility,
  type RolledAbility,
  rolledTotal,
} from "./ability-use.ts";
import { type ActionCard, actionCardSchema, reactionCardSchema, type ReactionKind, type Target } from "./action.ts";
import type { Card } from "./card.ts";
import { riftRollField, scoreOf } from "./rift-roll.ts";

const abilitySchema = () => ({
  ...actionCardSchema(),
  ...abilityUseSchema(),
  description: html(),
});

/** An ability of Dungeon Rift that needs no test. */
export class RiftAbilityCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof abilitySchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = abilitySchema;

  get role(): "action" {
    return "action";
  }

  get rolled(): RolledAbility {
    return rolledAbility(storedAbility(this.ability), this, houseRules(), "rift");
  }

  get canFail(): boolean {
    return false;
  }
}

const testedSchema = () => ({
  ...abilitySchema(),
  roll: riftRollField(),
  /** R6: what this roll multiplies its damage, healing and clock segments by. */
  multiplier: integer(1),
});

/** A card that stores no ability deals or heals its `amount`. */
function testedAbility(card: RiftAttackCard | RiftHealingCard, type: "damage" | "healing"): RolledAbility {
  const ability = abilityIn(card) ?? plainAbility(type, card.amount.formula);
  const rolled = rolledAbility(ability, card, houseRules(), "rift");
  return { ...rolled, effects: abilities.multiplied(ability, rolled.effects, card.multiplier) };
}

const reactionSchema = () => ({
  ...reactionCardSchema(),
  /** The target takes the blow without rolling. */
  passive: flag(),
  roll: riftRollField(),
  damageTaken: integer(),
  ...abilityUseSchema(),
});

/** R15, R20: a Reação, with Esquivar when it names no item. A shield or an ability may add effects. */
export class RiftReactionCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof reactionSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = reactionSchema;

  get role(): "reaction" {
    return "reaction";
  }

  get kind(): ReactionKind {
    return this.passive ? "passive" : "roll";
  }

  get rolled(): RolledAbility {
    return rolledAbility(abilityIn(this) ?? abilities.ability({}), this, houseRules(), "rift");
  }

  get canFail(): boolean {
    return true;
  }
}

const attackSchema = () => ({
  ...testedSchema(),
  damageDealt: integer(),
  loneTripleWins: flag(true),
  /** R17: the attacker's Rank, from which a reacting creature works out the Rank gap. */
  rank: text(),
  isCreature: flag(),
});

/** R20: one attack roll and one damage roll, for any number of targets. */
export class RiftAttackCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof attackSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = attackSchema;

  get role(): "action" {
    return "action";
  }

  /** The house rules as they stood for this attack. */
  get rules(): HouseRules {
    return rulesWith("rift", { loneTripleWins: this.loneTripleWins, dice: this.roll.dice });
  }

  get rolled(): RolledAbility {
    return testedAbility(this, "damage");
  }

  get canFail(): boolean {
    return true;
  }

  get reactions(): NonNullable<ActionCard<RiftReactionCard>["reactions"]> {
    return {
      accepts: (reply: Card): reply is RiftReactionCard =>
        reply instanceof RiftReactionCard && !refusalOf(() => [reply.passive || scoreOf(reply.roll), reply.rolled]),
      resolve: (target, reaction) =>
        this.hits(target, reaction)
          ? { lands: "attacker", damage: this.damage(reaction.damageTaken) }
          : { lands: null },
      sealFor: (target) => {
        const { total, triple } = this.scoreAgainst(target);
        return derivedId(total, Number(triple && this.loneTripleWins), this.damage().total);
      },
    };
  }

  scoreAgainst({ gap }: Pick<Target, "gap">): rift.Score {
    const { total, triple } = scoreOf(this.roll);
    return { total: total + gap, triple };
  }

  damage(damageTaken = 0): Sum {
    const { multiplier, damageDealt } = this;
    return rift.resolveDamage({ rolled: rolledTotal(this.amount), multiplier, damageDealt, damageTaken });
  }

  hits(target: Target, reaction: RiftReactionCard): boolean {
    if (reaction.kind === "passive") return true;
    return rift.resolveOpposed(this.scoreAgainst(target), scoreOf(reaction.roll), this.rules) === "active";
  }
}

const healingSchema = () => ({ ...testedSchema(), difficulty: integer() });

/** R6: a Teste Simples that yields Vida. */
export class RiftHealingCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof healingSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = healingSchema;

  get role(): "action" {
    return "action";
  }

  get succeeded(): boolean {
    return rift.succeeds(scoreOf(this.roll), this.difficulty);
  }

  /** A failed test has no effects. */
  get rolled(): RolledAbility {
    const rolled = testedAbility(this, "healing");
    return this.succeeded ? rolled : { ...rolled, effects: [] };
  }

  get canFail(): boolean {
    return true;
  }
}
