/** L27: the executor's job of handling a fall or a death, whatever caused it. */
import { automaticAudience, post } from "../../cards/post.ts";
import { fallRecord, recording } from "../../data/actor/fall-record.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { combatantsOf } from "../../data/actor/in-play.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import { refTo } from "../../data/message/card.ts";
import { DyingOrderCard } from "../../data/message/dying-cards.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";

type Actor = Actor.Implementation;

export async function postDyingNotice(verb: "fell" | "killed" | "revived", actor: Actor, id?: string): Promise<void> {
  const facts = { verb, fallen: refTo(actor), fall: fallRecord(actor).count + 1, status: "" };
  await post(DyingOrderCard, facts, { id, audience: automaticAudience(isConcealed(actor)) });
}

async function followFall(actor: Actor): Promise<void> {
  const fighter = luaFighterOf(actor);
  const { count, open } = fallRecord(actor);
  if (!fighter) return;
  if (fighter.vidaPool.value > 0) {
    if (open || fighter.dyingTurns) await actor.update({ system: { dyingTurns: 0 }, ...recording({ open: false }) });
    return;
  }
  if (open) return;
  const dies = fighter instanceof LuaNpcData && fighter.diesAtZero;
  if (!dies && !fighter.dead) await postDyingNotice("fell", actor, derivedId(actor.uuid, "fell", count));
  await actor.update({ ...recording({ count: count + 1, open: true }), ...(dies && { system: { dead: true } }) });
}

/** Changes the defeated status only when `dead` changes, so that a status that the GM set by hand is left alone. */
async function followDeath(actor: Actor): Promise<void> {
  const dead = luaFighterOf(actor)?.dead;
  if (dead === undefined || dead === fallRecord(actor).marked) return;
  await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: dead, overlay: true });
  for (const combatant of combatantsOf(actor)) await combatant.update({ defeated: dead });
  await actor.update(recording({ marked: dead }));
}

export async function followVida(uuid: string): Promise<void> {
  for (const follow of [followFall, followDeath]) {
    const actor = findActor(uuid);
    if (actor) await follow(actor);
  }
}
