import { luaFighterOf } from "../../data/actor/fighter.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { postDyingNotice } from "../../play/dying/follow-vida.ts";

/** Vida and the death window are left as they are, so that undoing a death restores the earlier state. */
export async function setDead(actor: Actor.Implementation, dead: boolean): Promise<void> {
  requireGM();
  const fighter = luaFighterOf(actor);
  if (!fighter) throw new Refusal("FL.Dying.notLua", { name: actor.name });
  if (fighter.dead === dead) return;
  await actor.update({ system: { dead } });
  if (!actor.pack) await postDyingNotice(dead ? "killed" : "revived", actor);
}

/** L27: the text's list of ways to die is lost, so the GM can rule a death. */
export async function ruleDeath(actor: Actor.Implementation): Promise<void> {
  if (await confirm("FL.Dying.kill", t("FL.Dying.killQuestion", { name: actor.name }))) await setDead(actor, true);
}

export function undoDeath(actor: Actor.Implementation): Promise<void> {
  return setDead(actor, false);
}
