/**
 * A roll request is a card that waits for tests: a GM's request, a Teste Estendido or a Teste Oposto. Each roll
 * replies to it.
 */
import { flag, group, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { cardSchema } from "./card.ts";
import { LuaTestCard } from "./lua-test.ts";
import { RiftTestCard } from "./rift-test.ts";
import { clockLinkField } from "./test.ts";

const participantSchema = () => ({
  uuid: text(),
  name: text(),
  img: text(),
  /** Two attributes, either perhaps *livre*, or one skill. */
  formula: list(text()),
  /** R8: this participant's Dificuldade, fixed when the request is posted. */
  difficulty: optionalInteger(),
});

export type Participant = ValuesOf<ReturnType<typeof participantSchema>>;

const rollRequestSchema = () => ({
  ...cardSchema(),
  game: text("rift"),
  /** The chat mode of its answers. The request itself always reaches its participants. */
  mode: text("public"),
  purpose: text(),
  asked: list(group(participantSchema())),
  edge: text("normal"),
  tie: clockLinkField(),
});

const requestSchema = () => ({
  ...rollRequestSchema(),
  /** What a player had already chosen when they stopped to ask for help. */
  chosen: group({ traitId: text(), modifier: integer() }),
});

export class RequestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = requestSchema;
}

const extendedSchema = () => ({
  ...rollRequestSchema(),
  failureLimit: integer(3),
  /** How often its clock had been completed when it was posted. Null on a card from format version 1. */
  completedBefore: optionalInteger(),
});

/** R14: a Teste Estendido. Its clock is the linked Progresso. */
export class ExtendedTestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof extendedSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = extendedSchema;
}

const opposedSchema = () => ({
  ...rollRequestSchema(),
  /** In a race both sides want a change, so nobody wins a tie. */
  race: flag(),
  /** The game's switch as it stood: a lone Trinca wins (R15), or the attacker wins a tie (L6). */
  tieBreak: flag(true),
});

/** R15, L6: an opposed test. The first participant is the active side. */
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

export type RollRequest = RequestCard | ExtendedTestCard | OpposedTestCard;
export type TestCard = RiftTestCard | LuaTestCard;

export function isRollRequest(card: unknown): card is RollRequest {
  return card instanceof RequestCard || card instanceof ExtendedTestCard || card instanceof OpposedTestCard;
}

export function isTest(card: unknown): card is TestCard {
  return card instanceof RiftTestCard || card instanceof LuaTestCard;
}
