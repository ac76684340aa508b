/** What we add to Foundry's combat tracker. */
import { rescue } from "../actions/dying/rescue.ts";
import { isDying, luaFighterOf } from "../data/actor/fighter.ts";
import { runButton } from "../platform/clicks.ts";
import { currentGame } from "../platform/game-choice.ts";
import { renderTemplate } from "../platform/handlebars.ts";
import { participantsOf } from "../play/turns/owed-turns.ts";
import { windowView } from "../ui/dying.ts";

const ADDED = ".fl-tracker";

async function add(holder: Element | null, where: InsertPosition, context: object): Promise<Element | null> {
  const html = await renderTemplate("tracker", { game: currentGame(), ...context });
  holder?.parentElement?.querySelector(`:scope > ${ADDED}`)?.remove();
  holder?.insertAdjacentHTML(where, html);
  return holder?.parentElement?.querySelector(`:scope > ${ADDED}`) ?? null;
}

async function showWindow(row: HTMLElement, actor: Actor.Implementation, turns: number): Promise<void> {
  const added = await add(row.querySelector(".token-name > :first-child"), "afterend", { window: windowView(turns) });
  const button = added?.querySelector("button");
  button?.addEventListener("click", (event) => {
    event.stopPropagation();
    void runButton(actor.uuid, button, event, () => rescue(actor, { skipDialog: event.shiftKey }));
  });
}

export function decorateTracker(combat: Combat.Implementation | null | undefined, element: HTMLElement): void {
  for (const old of element.querySelectorAll(ADDED)) old.remove();
  if (!combat) return;
  for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const fighter = luaFighterOf(combat.combatants.get(row.dataset.combatantId ?? "")?.actor);
    if (fighter && isDying(fighter)) void showWindow(row, fighter.parent, fighter.dyingTurns);
  }
  if (!game.users.activeGM && participantsOf(combat).some(({ owed }) => owed)) {
    void add(element.querySelector(".combat-tracker"), "beforebegin", {});
  }
}
