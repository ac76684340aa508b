import { confirm } from "../../apps/base/confirm.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { tell } from "./follow-vida.ts";

/** Vida and the window stay as they are, so a death that is undone leaves things as they stood. */
export async function setDead(actor: Actor.Implementation, dead: boolean): Promise<void> {
  requireGM();
  const being = luaBeingOf(actor);
  if (!being) throw new Refusal("FL.Dying.notLua", { name: actor.name });
  if (being.dead === dead) return;
  await actor.update({ system: { dead } });
  if (!actor.pack) await tell(dead ? "killed" : "revived", actor);
}

/** L27: the text's list of ways to die is lost, so the GM can rule a death. */
export async function ruleDeath(actor: Actor.Implementation): Promise<void> {
  if (await confirm("FL.Dying.kill", t("FL.Dying.killQuestion", { name: actor.name }))) await setDead(actor, true);
}

export function undoDeath(actor: Actor.Implementation): Promise<void> {
  return setDead(actor, false);
}
