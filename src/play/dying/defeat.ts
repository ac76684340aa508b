/**
 * Keeps the skull, the combat tracker and the sheet in agreement, whichever of them is changed. The actor records
 * whether its own data last called for the skull, which tells a change on the sheet from a change on the token.
 */
import { hasSkull, isDefeatedByRules } from "../../data/actor/defeat.ts";
import { fallRecord, recording } from "../../data/actor/fall-record.ts";
import { fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { combatantsOf, copiesOf, fightersInPlay, isOnlyAModel } from "../../data/actor/in-play.ts";
import { execute, executorQueue, onTakeover } from "../../platform/executor.ts";
import { callResultHook } from "../../platform/hooks.ts";
import { t } from "../../platform/i18n.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { findActor } from "../../platform/lookup.ts";
import { attempt, notify } from "../../platform/refusal.ts";
import { storeDeath } from "./follow-vida.ts";

type Actor = Actor.Implementation;

function callsForSkull(actor: Actor): boolean {
  return isDefeatedByRules(actor) && !isOnlyAModel(actor);
}

async function setSkull(actor: Actor, active: boolean): Promise<void> {
  if (hasSkull(actor) === active) return;
  try {
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
  } catch (error) {
    // A tab that took over may have removed the same effect first.
    if (hasSkull(actor) !== active) throw error;
  }
}

async function markCombatants(actor: Actor): Promise<void> {
  const defeated = hasSkull(actor);
  for (const combatant of combatantsOf(actor)) {
    if (combatant.defeated !== defeated) await combatant.update({ defeated });
  }
}

async function followSheet(actor: Actor): Promise<void> {
  const active = callsForSkull(actor);
  if (active === fallRecord(actor).marked) return;
  await setSkull(actor, active);
  await markCombatants(actor);
  await actor.update(recording({ marked: active }));
  if (active && luaFighterOf(actor)) callResultHook("death", actor);
}

/** In A Dança da Lua the skull is a death. In Dungeon Rift, taking it off someone at 0 Vida leaves them with 1. */
async function followSkull(actor: Actor): Promise<void> {
  const { marked } = fallRecord(actor);
  const skull = hasSkull(actor);
  if (skull !== marked && callsForSkull(actor) === marked) {
    const isLua = luaFighterOf(actor) !== null;
    if (isLua) await storeDeath(actor, skull);
    else if (!skull) await actor.modifyTokenAttribute("vida", 1, false, true);
    // The sheet cannot always follow: a module may prevent a death, and a maximum Vida of 0 leaves nothing to heal.
    if ((isLua || !skull) && isDefeatedByRules(actor) !== skull) await setSkull(actor, !skull);
  }
  await followSheet(actor);
  await markCombatants(actor);
}

/** The actors that this tab is changing. With no GM online, it follows those changes itself. */
const changedHere = new WeakSet<Actor>();

function review(actor: Actor | null, follow = followSheet): void {
  if (!actor || actor.pack || !fighterOf(actor)) return;
  const job = async (): Promise<void> => {
    if (findActor(actor.uuid)) await follow(actor);
    for (const copy of copiesOf(actor)) await followSheet(copy);
  };
  const isOurs = changedHere.delete(actor);
  if (game.users.activeGM) execute(job);
  else if (isOurs && actor.isOwner) void executorQueue(() => attempt(job));
}

function actorOf({ parent }: ActiveEffect.Implementation): Actor | null {
  return parent instanceof Item ? parent.actor : parent;
}

function isSkull(effect: ActiveEffect.Implementation): boolean {
  return effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}

/** L27: only a GM rules a death or undoes one, so a player's change to the skull must agree with the sheet. */
function mayChange(effect: ActiveEffect.Implementation, willShow: boolean): boolean {
  const actor = actorOf(effect);
  if (actor) changedHere.add(actor);
  if (game.user.isGM || !isSkull(effect) || (luaFighterOf(actor)?.dead ?? willShow) === willShow) return true;
  notify("warn", t("FL.Status.skullIsGMs"));
  return false;
}

export function registerDefeat(): void {
  Hooks.on("preUpdateActor", (actor) => void changedHere.add(actor));
  Hooks.on("preCreateActiveEffect", (effect) => mayChange(effect, true));
  Hooks.on("preUpdateActiveEffect", (effect, { disabled }) => mayChange(effect, !(disabled ?? effect.disabled)));
  Hooks.on("preDeleteActiveEffect", (effect) => mayChange(effect, false));
  Hooks.on("updateActor", (actor) => review(actor));
  // A condition or an effect can take the maximum Vida to 0.
  onItemChange((item) => review(item.actor));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      review(actorOf(effect), isSkull(effect) ? followSkull : followSheet);
    });
  }
  Hooks.on("createToken", ({ actor }) => review(actor));
  onTakeover(async () => {
    for (const actor of fightersInPlay()) await followSheet(actor);
  });
}
