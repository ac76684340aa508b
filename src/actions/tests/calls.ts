/** Posting a call, and who may read what follows from it. */
import { audienceOf, post, type Audience } from "../../chat/post.ts";
import { ExtendedTestCard, OpposedTestCard, RequestCard, type Asked, type Call } from "../../data/message/call.ts";
import { refTo, type Facts } from "../../data/message/card.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { findActor, playersOf } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { chatMode } from "../../platform/version.ts";
import { createClock } from "../clocks/create-clock.ts";
import type { Challenge, Formula, TestGame } from "./game.ts";

export type CallFacts = Partial<Pick<Facts<RequestCard>, "actor" | "purpose" | "edge" | "tie">>;

/** In a private mode: the caller, the GMs and the players of those named. "Self" leaves out GMs who play none of them. */
function circleOf(mode: string, caller: User.Implementation | null, named: readonly { uuid: string }[]): Audience {
  if (mode === "public") return audienceOf("public");
  const players = named.map(({ uuid }) => findActor(uuid)).map((actor) => (actor ? playersOf(actor) : []));
  const needsGM = mode !== "self" || (!caller?.isGM && players.some((owners) => !owners.length));
  const ids = [caller, ...players.flat()].flatMap((user) => user?.id ?? []);
  return { whisper: [...new Set([...ids, ...(needsGM ? audienceOf("gm").whisper : [])])], blind: false };
}

/** An answer keeps its call's mode. Those who share one task or one contest read each other's. */
export function answerAudience(call: Call, ...rollers: { uuid: string }[]): Audience {
  if (call.mode === "blind") return audienceOf("blind");
  const shared = call instanceof RequestCard ? [] : call.asked;
  return circleOf(call.mode, call.parent.author, [...rollers, ...shared]);
}

export function askedOf(actor: Actor.Implementation, formula: Formula, difficulty: number | null = null): Asked {
  return { ...refTo(actor), formula: [...formula], difficulty };
}

/** R8: each with their own Dificuldade. */
export function askEach(
  rules: TestGame,
  actors: readonly Actor.Implementation[],
  formula: Formula,
  challenge: Challenge,
): Asked[] {
  if (!actors.length) throw new Refusal("FL.Test.Refusal.nobody");
  const stranger = actors.find((actor) => !rules.plays(actor));
  if (stranger) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: stranger.name });
  rules.check(formula);
  return [...new Set(actors)].map((actor) => askedOf(actor, formula, rules.difficultyFor(actor, challenge)));
}

function opening(
  rules: TestGame,
  asked: Asked[],
): [{ game: string; mode: string; asked: Asked[] }, { audience: Audience }] {
  const mode = chatMode();
  return [{ game: rules.id, mode, asked }, { audience: circleOf(mode, game.user, asked) }];
}

export function postRequest(rules: TestGame, asked: Asked[], facts: CallFacts): Promise<RequestCard | null> {
  requireGM();
  const [shared, options] = opening(rules, asked);
  return post(RequestCard, { ...facts, ...shared }, options);
}

/** R12: everyone must hear it, or nobody could help. The rolls still keep the player's mode. */
export function postPleaForHelp(rules: TestGame, asked: Asked, facts: Facts<RequestCard>): Promise<RequestCard | null> {
  const [shared] = opening(rules, [asked]);
  return post(RequestCard, { ...facts, ...shared }, { audience: audienceOf("public") });
}

/** R14: on the tied Progresso or, with none, on a new clock. A private task gets a hidden one. */
export async function postExtended(
  rules: TestGame,
  asked: Asked[],
  facts: CallFacts,
  size: number,
): Promise<ExtendedTestCard | null> {
  requireGM();
  const [shared, options] = opening(rules, asked);
  const name = facts.purpose || t("TYPES.ChatMessage.extendedTest");
  const visibility = shared.mode === "public" ? "public" : "hidden";
  const progress = facts.tie?.progress || (await createClock({ name, size, visibility, open: false }))?.parent.uuid;
  if (!progress) return null;
  const tie = { progress, threat: facts.tie?.threat ?? "" };
  return post(ExtendedTestCard, { ...facts, ...shared, tie, failureLimit: houseRules().rift.failureLimit }, options);
}

/** R15, L6: the active side comes first. */
export function postOpposed(
  rules: TestGame,
  sides: [Asked, Asked],
  facts: CallFacts & { race: boolean },
): Promise<OpposedTestCard | null> {
  if (sides[0].uuid === sides[1].uuid) throw new Refusal("FL.Test.Refusal.sameSides");
  const [shared, options] = opening(rules, sides);
  return post(OpposedTestCard, { ...facts, ...shared, tieBreak: rules.tieBreak() }, options);
}
