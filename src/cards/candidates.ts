/** Lists the actors that a test's dialog or card offers as rollers, rivals and helpers. */
import { defaultParty } from "../data/actor/parties.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { knowledgeOf } from "../data/actor/secrets.ts";
import type { Participant } from "../data/message/roll-request.ts";
import { byName } from "../platform/i18n.ts";
import { selectedActors, targetedTokens } from "../platform/lookup.ts";
import { currentScene } from "../platform/scene.ts";
import { riftGame } from "../rolls/rift-test.ts";
import type { TestGame } from "../rolls/test-game.ts";
import type { RequestState } from "./request-state.ts";

type Actors = Actor.Implementation[];

const actorsOf = (tokens: TokenDocument.Implementation[]): Actors => tokens.flatMap(({ actor }) => actor ?? []);

function among(rules: TestGame, ...groups: Actors[]): Actors {
  return [...new Set(groups.flat())].filter((actor) => rules.plays(actor));
}

/** The default party, the world's other characters, and whoever is selected. */
export function party(rules: TestGame): Actors {
  const characters = game.actors.filter(({ type }) => type === `${rules.id}Character`);
  return among(rules, defaultParty()?.members ?? [], characters.sort(byName), selectedActors());
}

export function targeted(rules: TestGame): Actors {
  return among(rules, actorsOf(targetedTokens()));
}

/** R19: the creature that a test is against, when exactly one is targeted. */
export function targetedCreature(rules: TestGame, roller?: Actor.Implementation): RiftCreatureData | null {
  const [only, ...others] = targeted(rules).filter((actor) => actor !== roller);
  const system: object | undefined = only?.system;
  return system instanceof RiftCreatureData && !others.length ? system : null;
}

/** Everyone that this user knows of: their targets first, then the tokens in sight, then the directory. */
export function knownActors(rules: TestGame): Actors {
  const inSight = currentScene()?.tokens.filter((token) => game.user.isGM || Boolean(token.object?.isVisible)) ?? [];
  const known = game.actors.filter((actor) => actor.visible || actor.hasPlayerOwner).sort(byName);
  const hasOwnTokens = new Set(inSight.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId));
  return among(
    rules,
    targeted(rules),
    actorsOf(inSight),
    known.filter(({ id }) => !hasOwnTokens.has(id)),
  ).filter((actor) => knowledgeOf(actor) !== "nothing");
}

export function possibleHelpers(state: RequestState, participant: Participant): Actors {
  return party(riftGame).filter((actor) => actor.isOwner && state.acceptsHelp(participant, actor.uuid));
}
