import { rift } from "../../rules/index.ts";
import { flag, group, integer, text } from "../fields.ts";
import { cardSchema } from "./card.ts";
import { flatRollOf, type RiftRoll, riftRollField } from "./rift-roll.ts";
import { type Outcome, testSchema } from "./test.ts";

function riftOutcome(roll: RiftRoll, difficulty: number | null): Outcome {
  const { total, triple, success } = rift.resolveFlatTest(
    { ...flatRollOf(roll), difficulty: difficulty ?? 0 },
    roll.faces,
  );
  return { total, triple, success: difficulty === null ? null : success };
}

const schema = () => ({
  ...testSchema(),
  roll: riftRollField(),
  /** R6: what a Trinca was worth. A card of format 1 has none, and always read as double. */
  multiplier: integer(2),
  /** R19: the creature that set the Dificuldade, and whether the test met its Especialidade or its Fraqueza. */
  target: group({ uuid: text(), name: text(), meets: text() }),
});

/** R4: a Teste Simples, or one roll of a longer test. */
export class RiftTestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;

  get formula(): string[] {
    return this.roll.pair;
  }

  outcomeAgainst(difficulty: number | null): Outcome {
    return riftOutcome(this.roll, difficulty);
  }
}

const helpSchema = () => ({ ...cardSchema(), roll: riftRollField(), ally: text(), spendsRound: flag() });

/** R12: a helper's roll. It answers the card on which the ally's test is waiting. */
export class HelpCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof helpSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = helpSchema;

  outcomeAgainst(difficulty: number | null): Outcome {
    return riftOutcome(this.roll, difficulty);
  }
}
