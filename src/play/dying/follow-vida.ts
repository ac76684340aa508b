/** L27: the executor's job of handling a fall or a death, whatever caused it. */
import { automaticAudience, post } from "../../cards/post.ts";
import { fallRecord, recording } from "../../data/actor/fall-record.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { isOnlyAModel } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import { refTo } from "../../data/message/card.ts";
import { DyingOrderCard } from "../../data/message/dying-cards.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { lua } from "../../rules/index.ts";

type Actor = Actor.Implementation;

async function postDyingNotice(verb: "fell" | "killed" | "revived", actor: Actor, id?: string): Promise<void> {
  const facts = { verb, fallen: refTo(actor), fall: fallRecord(actor).count + 1, status: "" };
  await post(DyingOrderCard, facts, { id, audience: automaticAudience(isConcealed(actor)) });
}

/**
 * Rules a death or undoes one, and tells the table. Vida and the death window are left as they are, so that undoing a
 * death restores the earlier state.
 */
export async function storeDeath(actor: Actor, dead: boolean): Promise<void> {
  if (luaFighterOf(actor)?.dead === dead || (dead && !callPreHook("death", actor))) return;
  await actor.update({ system: { dead } });
  if (!actor.pack) await postDyingNotice(dead ? "killed" : "revived", actor);
}

/** Opens the death window of someone who has reached 0 Vida, or closes that of someone who was healed. */
export async function followVida(uuid: string): Promise<void> {
  const fighter = luaFighterOf(findActor(uuid));
  if (!fighter) return;
  const { parent: actor, vitals } = fighter;
  const { count, open } = fallRecord(actor);
  if (vitals.vida > 0) {
    if (open || vitals.dyingTurns) await actor.update({ system: { dyingTurns: 0 }, ...recording({ open: false }) });
    return;
  }
  if (open || isOnlyAModel(actor)) return;
  const diesAtOnce = !vitals.dead && fighter instanceof LuaNpcData && lua.afterFall(vitals, fighter).dead;
  const dies = diesAtOnce && callPreHook("death", actor);
  if (!dies && !vitals.dead) await postDyingNotice("fell", actor, derivedId(actor.uuid, "fell", count));
  await actor.update({ ...recording({ count: count + 1, open: true }), ...(dies && { system: { dead: true } }) });
}
