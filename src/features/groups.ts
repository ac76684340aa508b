/** Copies of one opponent: their numbers, their shared turn and attack, and the initiative card. */
import { groupAttack } from "../actions/combat/group-attack.ts";
import { partsOf } from "../cards/group-cards.ts";
import { cardOf } from "../cards/registry.ts";
import { defineInitiativeCard } from "../chat/kinds/initiative.ts";
import { redraw } from "../chat/redraw.ts";
import { isActionCard } from "../data/message/action.ts";
import { SystemCombat } from "../documents/combat.ts";
import { addToApi } from "../platform/api.ts";
import { inNewWorlds } from "../platform/new-world.ts";
import { showingRefusals } from "../platform/refusal.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { keepCopiesNumbered } from "../play/number-copies.ts";
import { markGroups } from "../windows/tracker-groups.ts";

/** An attack is drawn in its group's card, and comes out on its own if that card is deleted. */
function redrawGroup(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!isActionCard(card)) return;
  if (card.partOf) redraw(card);
  else if (!game.messages.has(message.id ?? "")) partsOf(card).forEach(redraw);
}

export function registerGroups(): void {
  CONFIG.Combat.documentClass = SystemCombat;
  game.settings.register(SYSTEM_ID, "numberCopies", {
    name: "FL.Setting.numberCopies.name",
    hint: "FL.Setting.numberCopies.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "sharedTurns", {
    name: "FL.Setting.sharedTurns.name",
    hint: "FL.Setting.sharedTurns.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      minions: "FL.Setting.sharedTurns.minions",
      copies: "FL.Setting.sharedTurns.copies",
      none: "FL.Setting.sharedTurns.none",
    },
    default: "none",
    onChange: () => void ui.combat?.render(),
  });
  inNewWorlds("sharedTurns", "minions");
  defineInitiativeCard();
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}ChatMessage`, redrawGroup);
  keepCopiesNumbered();
  addToApi({ groups: { attack: showingRefusals(groupAttack) } });
  Hooks.on("renderCombatTracker", (tracker, element) => markGroups(tracker.viewed, element));
}
