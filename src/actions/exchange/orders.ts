/** The buttons that every exchange has. Each posts an order, which the executor carries out. */
import { pickActors } from "../../apps/combat/pick-actors.ts";
import { mayActFor } from "../../chat/access.ts";
import { blowOn, boutsOf, digestOf, mayApply, mayUndo, type Bout } from "../../chat/exchange/bouts.ts";
import { post } from "../../chat/post.ts";
import { OrderCard, type Opening, type Verb } from "../../data/message/exchange.ts";
import { requireBeing } from "./changes.ts";
import { candidatesFor, targetsFrom } from "./targets.ts";

async function postOrder(first: Opening, verb: Verb, bouts: Pick<Bout, "target" | "effect">[]): Promise<void> {
  const targets = bouts.map(({ target }) => target);
  const own = game.user.isGM ? undefined : [first.actor, ...targets].find((party) => mayActFor(party));
  const facts = {
    ...(own && { actor: { uuid: own.uuid, name: own.name, img: own.img } }),
    ...((verb === "target" || verb === "release") && { status: "" }),
    verb,
    targets,
    seen: bouts.flatMap(({ effect }) => (effect ? digestOf(effect) : [])),
  };
  await post(OrderCard, facts, { replyTo: first });
}

/** The part of one target or, with none named, of all. */
function boutsNamed(first: Opening, uuid: string | undefined): Bout[] {
  return boutsOf(first).filter(({ target }) => uuid === undefined || target.uuid === uuid);
}

export function canApply(first: Opening, { target, effect }: Bout, verb = "apply"): boolean {
  return effect !== null && mayApply(verb, effect) && !blowOn(first, target.uuid);
}

export async function apply(first: Opening, verb: "apply" | "half" | "heal", uuid?: string): Promise<void> {
  const bouts = boutsNamed(first, uuid).filter((bout) => canApply(first, bout, verb));
  if (bouts.length) await postOrder(first, verb, bouts);
}

export async function undo(first: Opening, uuid?: string): Promise<void> {
  const bouts = boutsNamed(first, uuid).filter(({ target }) => {
    const blow = blowOn(first, target.uuid);
    return !blow || mayUndo(blow);
  });
  await postOrder(first, "undo", bouts);
}

export function release(first: Opening, uuid?: string): Promise<void> {
  return postOrder(first, "release", boutsNamed(first, uuid));
}

export async function addTargets(first: Opening): Promise<void> {
  const source = requireBeing(first.actor);
  const taken = boutsOf(first).map(({ target }) => target.uuid);
  if (first.answers) taken.push(first.actor.uuid);
  const offered = candidatesFor(source).filter(({ being }) => !taken.includes(being.parent.uuid));
  const chosen = await pickActors(offered, { purpose: "addTargets", source });
  if (!chosen) return;
  const targets = targetsFrom(source, chosen);
  await postOrder(
    first,
    "target",
    targets.map((target) => ({ target, effect: null })),
  );
}
