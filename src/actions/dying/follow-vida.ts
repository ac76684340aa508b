/** L27: the executor's job of following a fall or a death, whatever caused it. */
import { post } from "../../chat/post.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { refTo } from "../../data/message/card.ts";
import { DyingOrderCard } from "../../data/message/dying-cards.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { automaticAudience, combatantsOf, isConcealed } from "../conditions/bearers.ts";
import { fallRecord, recording } from "./fall-record.ts";

type Actor = Actor.Implementation;

export async function tell(verb: "fell" | "killed" | "revived", actor: Actor, id?: string): Promise<void> {
  const facts = { verb, fallen: refTo(actor), fall: fallRecord(actor).count + 1, status: "" };
  await post(DyingOrderCard, facts, { id, audience: automaticAudience(isConcealed(actor)) });
}

async function followFall(actor: Actor): Promise<void> {
  const being = luaBeingOf(actor);
  const { count, open } = fallRecord(actor);
  if (!being) return;
  if (being.vidaPool.value > 0) {
    if (open || being.dyingTurns) await actor.update({ system: { dyingTurns: 0 }, ...recording({ open: false }) });
    return;
  }
  if (open) return;
  const dies = being instanceof LuaNpcData && being.diesAtZero;
  if (!dies && !being.dead) await tell("fell", actor, derivedId(actor.uuid, "fell", count));
  await actor.update({ ...recording({ count: count + 1, open: true }), ...(dies && { system: { dead: true } }) });
}

/** Only as death comes or goes, so that a GM's own mark on someone who fled stays theirs. */
async function followDeath(actor: Actor): Promise<void> {
  const dead = luaBeingOf(actor)?.dead;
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
