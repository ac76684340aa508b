/** Rolls a turn's start and posts it. The card's steps make the changes. */
import { pendingCards } from "../../cards/pending.ts";
import { automaticAudience, post } from "../../cards/post.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { conditionsOf } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import type { Resource } from "../../data/actor/vitals.ts";
import { refTo } from "../../data/message/card.ts";
import { type Regeneration, type Tick, TurnCard } from "../../data/message/turn.ts";
import { rollFormula } from "../../platform/dice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { lua } from "../../rules/index.ts";
import { upkeepOf } from "../conditions/upkeep.ts";

type Actor = Actor.Implementation;

/**
 * The actors whose latest turn card is still pending. Their next turn must wait, or it would roll dice that are about
 * to shrink.
 */
export function turnsUnderWay(): Map<string, string> {
  const pending = pendingCards().filter((card) => card instanceof TurnCard);
  return new Map(pending.map(({ actor, parent }) => [actor.uuid, parent.id ?? ""]));
}

function durationsOf(actor: Actor): Omit<Tick, "face">[] {
  const counter = counterOf(actor);
  if (counter) {
    return counter.ended
      ? []
      : [{ itemId: "", name: actor.name, type: "counter", die: counter.die, size: 0, filled: 0 }];
  }
  return conditionsOf(actor).flatMap(({ parent: { id, name }, duration: { type, die, size, filled } }) =>
    type === "counter" || type === "clock" ? { itemId: id ?? "", name, type, die, size, filled } : [],
  );
}

async function rollInto(rolls: Roll[], formula: string): Promise<number[]> {
  const { roll, faces } = await rollFormula(formula, { automatic: true });
  if (faces.length) rolls.push(roll);
  return faces;
}

/** L26, L27: rolls regeneration. A full resource rolls nothing, and neither does the Vida of a dying actor. */
async function rollVitals(
  actor: Actor,
  rolls: Roll[],
): Promise<Partial<Pick<TurnCard, "vida" | "energia" | "window">>> {
  const fighter = luaFighterOf(actor);
  if (!fighter) return {};
  const { regeneration, deathWindow } = houseRules().lua;
  const dying = lua.lifeState(fighter.vitals) === "dying";
  const regenerates = !(fighter instanceof LuaNpcData) || fighter.regenerates;
  const roll = async ({ value, max }: Resource, formula: string): Promise<Regeneration | false> =>
    regenerates && value < max && { formula, faces: await rollInto(rolls, formula) };
  const vida = !dying && (await roll(fighter.vidaPool, regeneration.vida));
  const energia = await roll(fighter.energiaPool, regeneration.energia);
  return { ...(vida && { vida }), ...(energia && { energia }), ...(dying && { window: deathWindow }) };
}

/** Resolves to whether a card was needed. With an `id`, a second call finds the first call's card and does nothing. */
export async function startTurn(
  actor: Actor,
  { id, round = 0 }: { id?: string; round?: number } = {},
): Promise<boolean> {
  if (luaFighterOf(actor)?.dead) return false;
  if (id && game.messages.has(id)) return true;
  const vitalsRolls: Roll[] = [];
  const vitals = await rollVitals(actor, vitalsRolls);
  const rolls: Roll[] = [];
  const ticks: Tick[] = [];
  for (const duration of durationsOf(actor)) {
    const [face = 0] = duration.type === "counter" ? await rollInto(rolls, `1d${duration.die}`) : [];
    ticks.push({ ...duration, face });
  }
  const upkeep = upkeepOf(actor).map(({ bearer, condition: { parent: item, duration } }) => ({
    bearer: refTo(bearer),
    itemId: item.id ?? "",
    name: item.name,
    cost: duration.cost,
  }));
  const forEveryone = ticks.length > 0 || upkeep.length > 0 || "window" in vitals;
  if (!forEveryone && !Object.keys(vitals).length) return false;
  // An opponent's regeneration is secret: alone it makes no public card, and its dice are left off a public one.
  const secret = isConcealed(actor) || (!forEveryone && !actor.hasPlayerOwner);
  if (secret || actor.hasPlayerOwner) rolls.unshift(...vitalsRolls);
  const facts = { actor: refTo(actor), round, ticks, upkeep, ...vitals };
  await post(TurnCard, facts, { id, rolls, audience: automaticAudience(secret) });
  return true;
}
