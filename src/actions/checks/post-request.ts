/** Posts roll requests, and decides who may read them and their answers. */
import { type Audience, audienceOf, post } from "../../cards/post.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { type Facts, refTo } from "../../data/message/card.ts";
import {
  ExtendedTestCard,
  OpposedTestCard,
  type Participant,
  RequestCard,
  type RollRequest,
} from "../../data/message/roll-request.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { findActor, playersOf, requireActor } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { chatMode } from "../../platform/version.ts";
import type { Challenge, PairOrSkill, TestGame } from "../../rolls/test-game.ts";
import { standingCompletions } from "../../rules/durations/clock-count.ts";
import { createClock } from "../clocks/create-clock.ts";

export type RequestFacts = Partial<Pick<Facts<RequestCard>, "actor" | "purpose" | "edge" | "tie">>;

/**
 * Who reads a private request: its author, the GMs and the owners of the actors in it. In self mode, the GMs read it
 * only if one of those actors has no player.
 */
function privateAudience(
  mode: string,
  author: User.Implementation | null,
  named: readonly { uuid: string }[],
): Audience {
  if (mode === "public") return audienceOf("public");
  const players = named.map(({ uuid }) => findActor(uuid)).map((actor) => (actor ? playersOf(actor) : []));
  const needsGM = mode !== "self" || (!author?.isGM && players.some((owners) => !owners.length));
  const ids = [author, ...players.flat()].flatMap((user) => user?.id ?? []);
  return { whisper: [...new Set([...ids, ...(needsGM ? audienceOf("gm").whisper : [])])], blind: false };
}

/**
 * An answer has the same visibility as its request. In an extended or opposed test, the participants see each other's
 * rolls.
 */
export function answerAudience(request: RollRequest, ...rollers: { uuid: string }[]): Audience {
  if (request.mode === "blind") return audienceOf("blind");
  const shared = request instanceof RequestCard ? [] : request.asked;
  return privateAudience(request.mode, request.parent.author, [...rollers, ...shared]);
}

export function participantOf(
  actor: Actor.Implementation,
  formula: PairOrSkill,
  difficulty: number | null = null,
): Participant {
  return { ...refTo(actor), formula: [...formula], difficulty };
}

/** R8: makes a participant of each actor, with a Dificuldade of their own. */
export function participantsFor(
  rules: TestGame,
  actors: readonly Actor.Implementation[],
  formula: PairOrSkill,
  challenge: Challenge,
): Participant[] {
  if (!actors.length) throw new Refusal("FL.Test.Refusal.nobody");
  const stranger = actors.find((actor) => !rules.plays(actor));
  if (stranger) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: stranger.name });
  for (const actor of actors) requireActor(actor);
  rules.check(formula);
  return [...new Set(actors)].map((actor) => participantOf(actor, formula, rules.difficultyFor(actor, challenge)));
}

function requestFacts(
  rules: TestGame,
  participants: Participant[],
): [{ game: string; mode: string; asked: Participant[] }, { audience: Audience }] {
  const mode = chatMode();
  return [{ game: rules.id, mode, asked: participants }, { audience: privateAudience(mode, game.user, participants) }];
}

export function postRequest(
  rules: TestGame,
  participants: Participant[],
  facts: RequestFacts,
): Promise<RequestCard | null> {
  requireGM();
  const [shared, options] = requestFacts(rules, participants);
  return post(RequestCard, { ...facts, ...shared }, options);
}

/** R12: a request for help is public, or nobody could answer it. The rolls still keep the player's chat mode. */
export function postHelpRequest(
  rules: TestGame,
  participant: Participant,
  facts: Facts<RequestCard>,
): Promise<RequestCard | null> {
  const [shared] = requestFacts(rules, [participant]);
  return post(RequestCard, { ...facts, ...shared }, { audience: audienceOf("public") });
}

/** R14: posts an extended test on the linked Progresso clock, or on a new one. A private test gets a hidden clock. */
export async function postExtended(
  rules: TestGame,
  participants: Participant[],
  facts: RequestFacts,
  size: number,
): Promise<ExtendedTestCard | null> {
  requireGM();
  const [shared, options] = requestFacts(rules, participants);
  const name = facts.purpose || t("TYPES.ChatMessage.extendedTest");
  const visibility = shared.mode === "public" ? "public" : "hidden";
  const progress = facts.tie?.progress || (await createClock({ name, size, visibility, open: false }))?.parent.uuid;
  if (!progress) return null;
  const tie = { progress, threat: facts.tie?.threat ?? "" };
  const clock = clockOf(findActor(progress));
  const task = { failureLimit: houseRules().rift.failureLimit, completedBefore: clock && standingCompletions(clock) };
  return post(ExtendedTestCard, { ...facts, ...shared, tie, ...task }, options);
}

/** R15, L6: the active side comes first. */
export function postOpposed(
  rules: TestGame,
  sides: [Participant, Participant],
  facts: RequestFacts & { race: boolean },
): Promise<OpposedTestCard | null> {
  if (sides[0].uuid === sides[1].uuid) throw new Refusal("FL.Test.Refusal.sameSides");
  const [shared, options] = requestFacts(rules, sides);
  return post(OpposedTestCard, { ...facts, ...shared, tieBreak: rules.tieBreak() }, options);
}
