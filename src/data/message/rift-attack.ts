import { rulesWith } from "../../platform/house-rules.ts";
import { derivedId } from "../../platform/ids.ts";
import { type HouseRules, refusalOf, rift, type Sum } from "../../rules/index.ts";
import { flag, integer, optionalInteger, text } from "../fields.ts";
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
import { riftRollField, scoreOf } from "./rift-roll.ts";

const testAndAmountSchema = () => ({
  ...actionCardSchema(),
  roll: riftRollField(),
  amount: rolledField(),
  /** R6: what this roll multiplies the amount by. */
  multiplier: integer(1),
  /** R26: its range in squares, or null if it has none. */
  reach: optionalInteger(),
});

const reactionSchema = () => ({
  ...reactionCardSchema(),
  /** The target takes the blow without rolling. */
  passive: flag(),
  roll: riftRollField(),
  damageTaken: integer(),
});

/** R15, R20: a Reação, with Esquivar when it names no item. */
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
}

const attackSchema = () => ({
  ...testAndAmountSchema(),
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
    return rulesWith("rift", { loneTripleWins: this.loneTripleWins });
  }

  get reactions(): NonNullable<ActionCard<RiftReactionCard>["reactions"]> {
    return {
      accepts: (reply: Card): reply is RiftReactionCard =>
        reply instanceof RiftReactionCard && (reply.passive || !refusalOf(() => scoreOf(reply.roll))),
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

  outcomeAgainst(target: Target, reaction: RiftReactionCard): rift.OpposedOutcome {
    if (reaction.kind === "passive") return "active";
    return rift.resolveOpposed(this.scoreAgainst(target), scoreOf(reaction.roll), this.rules);
  }

  effectOn(victim: Target, reaction?: RiftReactionCard): Effect | null {
    if (!reaction || this.outcomeAgainst(victim, reaction) !== "active") return null;
    return { kind: "damage", source: this, victim, sum: this.damage(reaction.damageTaken) };
  }
}

const healingSchema = () => ({ ...testAndAmountSchema(), difficulty: integer() });

/** R6: a Teste Simples that yields Vida. */
export class RiftHealingCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof healingSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = healingSchema;

  get role(): "action" {
    return "action";
  }

  /** Null if the test failed. */
  get healing(): Sum | null {
    if (!rift.succeeds(scoreOf(this.roll), this.difficulty)) return null;
    return rift.resolveHealing({ rolled: rolledTotal(this.amount), multiplier: this.multiplier });
  }

  effectOn(victim: Target): Effect | null {
    const sum = this.healing;
    return sum && { kind: "healing", source: this, victim, sum };
  }
}
