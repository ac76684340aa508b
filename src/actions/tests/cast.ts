/** Who can be offered for a part in a test. */
import type { Option } from "../../apps/choices.ts";
import type { Course } from "../../chat/tests/course.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import type { Asked } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import { byName } from "../../platform/i18n.ts";
import { selectedActors, targetedTokens } from "../../platform/lookup.ts";
import { currentScene } from "../../platform/scene.ts";
import type { TestGame } from "./game.ts";
import { riftGame } from "./rift-game.ts";

type Actors = Actor.Implementation[];

const actorsOf = (tokens: TokenDocument.Implementation[]): Actors => tokens.flatMap(({ actor }) => actor ?? []);

function among(rules: TestGame, ...groups: Actors[]): Actors {
  return [...new Set(groups.flat())].filter((actor) => rules.plays(actor));
}

/** The world's characters, and whoever is selected. */
export function party(rules: TestGame): Actors {
  const characters = game.actors.filter(({ type }) => type === `${rules.id}Character`);
  return among(rules, characters.sort(byName), selectedActors());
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
export function everyone(rules: TestGame): Actors {
  const inSight = currentScene()?.tokens.filter((token) => game.user.isGM || Boolean(token.object?.isVisible)) ?? [];
  const known = game.actors.filter((actor) => actor.visible || actor.hasPlayerOwner).sort(byName);
  const hasOwnTokens = new Set(inSight.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId));
  return among(
    rules,
    targeted(rules),
    actorsOf(inSight),
    known.filter(({ id }) => !hasOwnTokens.has(id)),
  );
}

export function possibleHelpers(course: Course, asked: Asked): Actors {
  return party(riftGame).filter((actor) => actor.isOwner && course.acceptsHelp(asked, actor.uuid));
}

/** Tokens that share a name are numbered. */
export function actorOptions(actors: Actors): Option[] {
  const refs = actors.map(refTo);
  return refs.map((ref) => {
    const namesakes = refs.filter(({ name }) => name === ref.name);
    return { id: ref.uuid, label: namesakes.length > 1 ? `${ref.name} (${namesakes.indexOf(ref) + 1})` : ref.name };
  });
}
