/** Rolls a turn's start and posts it. The card's steps make the changes. */
import { pendingCards } from "../../cards/pending.ts";
import { automaticAudience, post } from "../../cards/post.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { fallRecord } from "../../data/actor/fall-record.ts";
import { fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { conditionsOf } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { passiveConditionsOf } from "../../data/actor/passives.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import type { Resource } from "../../data/actor/vitals.ts";
import { refTo } from "../../data/message/card.ts";
import { type PerTurn, type Regeneration, type Tick, TurnCard, type Wait } from "../../data/message/turn.ts";
import { rollFormula } from "../../platform/dice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { abilities, type durations, lua } from "../../rules/index.ts";
import { upkeepOf } from "../conditions/upkeep.ts";
import { afterTick } from "./turn-steps.ts";

type Actor = Actor.Implementation;

/**
 * The actors whose latest turn card is still pending. Their next turn must wait, or it would roll dice that are about
 * to shrink.
 */
export function turnsUnderWay(): Map<string, string> {
  const pending = pendingCards().filter((card) => card instanceof TurnCard);
  return new Map(pending.map(({ actor, parent }) => [actor.uuid, parent.id ?? ""]));
}

function isDead(actor: Actor): boolean {
  return luaFighterOf(actor)?.dead ?? false;
}

function durationsOf(actor: Actor): Omit<Tick, "face">[] {
  const counter = counterOf(actor);
  if (counter) {
    return counter.ended
      ? []
      : [{ itemId: "", name: actor.name, type: "counter", die: counter.die, size: 0, filled: 0 }];
  }
  const running = conditionsOf(actor).filter(({ parent }) => !isDead(actor) || parent.getFlag(SYSTEM_ID, "summons"));
  return running.flatMap(({ parent: { id, name }, duration: { type, die, size, filled } }) =>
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

/** R23: rolls each Contador among an actor's durations. */
async function rollTicks(actor: Actor, rolls: Roll[]): Promise<Tick[]> {
  const ticks: Tick[] = [];
  for (const duration of durationsOf(actor)) {
    const [face = 0] = duration.type === "counter" ? await rollInto(rolls, `1d${duration.die}`) : [];
    ticks.push({ ...duration, face });
  }
  return ticks;
}

/** Rolls what conditions add to Vida and Energia each turn. `ends` says that one runs out on this turn. */
async function rollPerTurn(
  actor: Actor,
  held: { spec: durations.ConditionSpec; ends: boolean; passive: boolean }[],
  rolls: Roll[],
): Promise<PerTurn[]> {
  const hasEnergia = luaFighterOf(actor) !== null;
  const rules = houseRules()[hasEnergia ? "lua" : "rift"].abilities;
  const rolled: PerTurn[] = [];
  for (const { spec, ends, passive } of held) {
    for (const { resource, formula } of abilities.perTurnFormulas(spec, ends, rules)) {
      if (resource === "energia" && !hasEnergia) continue;
      rolled.push({ name: spec.name, resource, passive, formula, faces: await rollInto(rolls, formula) });
    }
  }
  return rolled;
}

/** Rolls the Contador of each ability that is recharging, and lists those that are cooling down. */
async function rollWaits(actor: Actor, rolls: Roll[]): Promise<Wait[]> {
  const waits: Wait[] = [];
  for (const [itemId, { cooldown, recharge }] of Object.entries(fighterOf(actor)?.spent ?? {})) {
    const item = actor.items.get(itemId);
    if (!item || cooldown + recharge === 0) continue;
    const [face = 0] = recharge ? await rollInto(rolls, `1d${recharge}`) : [];
    waits.push({ itemId, name: item.name, cooldown, recharge, face });
  }
  return waits;
}

/** R24: Dungeon Rift has no Energia, so there a cost in Energia is only words. */
function upkeepFacts(payer: Actor): TurnCard["upkeep"] {
  return upkeepOf(payer).map(({ bearer, condition: { parent: item, spec } }) => {
    const price = abilities.upkeepOf(spec.duration);
    const charged = price && (price.resource === "vida" || luaFighterOf(payer)) ? price : { resource: "", amount: 0 };
    return { bearer: refTo(bearer), itemId: item.id ?? "", name: item.name, cost: spec.duration.cost, ...charged };
  });
}

interface TurnOptions {
  id?: string;
  round?: number;
}

/** Nothing happens to the dead, but what they summoned must still run out. */
async function startTurnOfDead(actor: Actor, { id, round }: TurnOptions): Promise<boolean> {
  const rolls: Roll[] = [];
  const ticks = await rollTicks(actor, rolls);
  if (ticks.length === 0) return false;
  const facts = { actor: refTo(actor), round, ticks, fall: fallRecord(actor).count };
  await post(TurnCard, facts, { id, rolls, audience: automaticAudience(isConcealed(actor)) });
  return true;
}

/** Resolves to whether a card was needed. With an `id`, a second call finds the first call's card and does nothing. */
export async function startTurn(actor: Actor, { id, round = 0 }: TurnOptions = {}): Promise<boolean> {
  if (id && game.messages.has(id)) return true;
  if (isDead(actor)) return startTurnOfDead(actor, { id, round });
  // An opponent's regeneration, passives and recharges are secret. Alone they make no public card, and their dice are
  // left off a public one.
  const [ownRolls, rolls]: [Roll[], Roll[]] = [[], []];
  const vitals = await rollVitals(actor, ownRolls);
  const ticks = await rollTicks(actor, rolls);
  const conditions = conditionsOf(actor).map(({ spec, parent }) => {
    const tick = ticks.find(({ itemId }) => itemId === parent.id);
    return { spec, ends: tick !== undefined && afterTick(tick).ended, passive: false };
  });
  const passives = passiveConditionsOf(actor).map((spec) => ({ spec, ends: false, passive: true }));
  const perTurn = [...(await rollPerTurn(actor, conditions, rolls)), ...(await rollPerTurn(actor, passives, ownRolls))];
  const waits = await rollWaits(actor, ownRolls);
  const upkeep = upkeepFacts(actor);
  const forEveryone = ticks.length + upkeep.length > 0 || "window" in vitals || perTurn.some(({ passive }) => !passive);
  if (!forEveryone && Object.keys(vitals).length + perTurn.length + waits.length === 0) return false;
  const secret = isConcealed(actor) || (!forEveryone && !actor.hasPlayerOwner);
  if (secret || actor.hasPlayerOwner) rolls.unshift(...ownRolls);
  const facts = { actor: refTo(actor), round, ticks, perTurn, waits, upkeep, fall: fallRecord(actor).count, ...vitals };
  await post(TurnCard, facts, { id, rolls, audience: automaticAudience(secret) });
  return true;
}
