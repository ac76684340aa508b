import { groupOf } from "../data/actor/groups.ts";
import { t } from "../platform/i18n.ts";

/** Brackets the rows of each group in Foundry's tracker, and marks them all while it is their turn. */
export function markGroups(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    const group = combatant && combatant.initiative !== null ? groupOf(combatant) : [];
    if (group.length < 2) continue;
    row.classList.add("fl-grouped");
    row.classList.toggle("fl-group-first", group[0] === combatant);
    row.classList.toggle("fl-group-last", group.at(-1) === combatant);
    row.setAttribute("aria-description", t("FL.Group.sharesTurn"));
    if (combat?.started && group.some((one) => one === combat.combatant)) row.classList.add("active");
  }
}
