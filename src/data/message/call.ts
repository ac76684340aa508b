/** A call is a card that waits for tests: the GM's request, a Teste Estendido or a Teste Oposto. Each roll replies to it. */
import { flag, group, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { cardSchema } from "./card.ts";
import { LuaTestCard } from "./lua-test.ts";
import { RiftTestCard } from "./rift-test.ts";
import { tieField } from "./test.ts";

const askedSchema = () => ({
  uuid: text(),
  name: text(),
  img: text(),
  /** Two attributes, either perhaps *livre*, or one skill. */
  formula: list(text()),
  /** R8: their own, fixed when it is announced. */
  difficulty: optionalInteger(),
});

export type Asked = ValuesOf<ReturnType<typeof askedSchema>>;

const callSchema = () => ({
  ...cardSchema(),
  game: text("rift"),
  /** The visibility that its answers keep. The call itself always reaches those who are asked. */
  mode: text("public"),
  purpose: text(),
  asked: list(group(askedSchema())),
  edge: text("normal"),
  tie: tieField(),
});

const requestSchema = () => ({
  ...callSchema(),
  /** What a player had already chosen when they stopped to ask for help. */
  chosen: group({ traitId: text(), modifier: integer() }),
});

export class RequestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = requestSchema;
}

const extendedSchema = () => ({ ...callSchema(), failureLimit: integer(3) });

/** R14. Its clock is the tied Progresso. */
export class ExtendedTestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof extendedSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = extendedSchema;
}

const opposedSchema = () => ({
  ...callSchema(),
  /** Both want something, so a tie is nobody's. */
  race: flag(),
  /** The game's switch as it stood: a lone Trinca wins (R15), or the attacker wins a tie (L6). */
  tieBreak: flag(true),
});

/** R15, L6. The first of the two who are asked is the active side. */
export class OpposedTestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof opposedSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = opposedSchema;
}

const rulingSchema = () => ({
  ...cardSchema(),
  /** R11: the id of the test that it voids. Blank when it opens a new approach (R14) with the fields below. */
  voids: text(),
  formula: list(text()),
  approach: text(),
});

export class RulingCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof rulingSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = rulingSchema;
}

export type Call = RequestCard | ExtendedTestCard | OpposedTestCard;
export type TestCard = RiftTestCard | LuaTestCard;

export function isCall(card: unknown): card is Call {
  return card instanceof RequestCard || card instanceof ExtendedTestCard || card instanceof OpposedTestCard;
}

export function isTest(card: unknown): card is TestCard {
  return card instanceof RiftTestCard || card instanceof LuaTestCard;
}
