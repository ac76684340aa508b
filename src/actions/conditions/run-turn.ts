import { counterOf } from "../../data/actor/counter.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { t } from "../../platform/i18n.ts";
import { notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { startTurn, turnsUnderWay } from "../../play/turns/start-turn.ts";

/** The GM starts one actor's turn outside combat, or rolls a free-standing counter now. */
export async function runTurn(actor: Actor.Implementation): Promise<void> {
  requireGM();
  const { name } = actor;
  if (actor.pack || !(fighterOf(actor) ?? counterOf(actor))) throw new Refusal("FL.Turn.noTurns", { name });
  if (combatOf(actor)) throw new Refusal("FL.Turn.inCombat", { name });
  if (turnsUnderWay().has(actor.uuid)) throw new Refusal("FL.Turn.underWay", { name });
  if (!(await startTurn(actor))) notify("info", t("FL.Turn.uneventful", { name }));
}
