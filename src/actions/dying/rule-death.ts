import { luaFighterOf } from "../../data/actor/fighter.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { storeDeath } from "../../play/dying/follow-vida.ts";

export async function setDead(actor: Actor.Implementation, dead: boolean): Promise<void> {
  requireGM();
  if (!luaFighterOf(actor)) throw new Refusal("FL.Dying.notLua", { name: actor.name });
  await storeDeath(actor, dead);
}

/** L27: the text's list of ways to die is lost, so the GM can rule a death. */
export async function ruleDeath(actor: Actor.Implementation): Promise<void> {
  if (await confirm("FL.Dying.kill", t("FL.Dying.killQuestion", { name: actor.name }))) await setDead(actor, true);
}

export function undoDeath(actor: Actor.Implementation): Promise<void> {
  return setDead(actor, false);
}
