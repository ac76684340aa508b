import { rift } from "../../rules/index.ts";
import { integer } from "../fields.ts";
import { cardSchema } from "./card.ts";
import { riftRollField, scoreOf } from "./rift-roll.ts";

const schema = () => ({ ...cardSchema(), roll: riftRollField(), difficulty: integer() });

/** R4: a Teste Simples. */
export class RiftTestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;

  get outcome(): rift.Score & { success: boolean } {
    const score = scoreOf(this.roll);
    return { ...score, success: rift.succeeds(score, this.difficulty) };
  }
}
