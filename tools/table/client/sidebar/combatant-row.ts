import { el, iconButton } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { t } from "../apps/text.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Combatant } from "../documents/combatant.ts";

function initiativeOf(combatant: Combatant): HTMLElement | string | false {
  const { initiative, name, isOwner } = combatant;
  if (initiative === null)
    return isOwner && iconButton("dice-d20", t("Combat.Roll"), { "data-action": "rollInitiative" });
  if (!game.user.isGM) return String(initiative);
  const input = el("input", {
    type: "number",
    step: "any",
    value: initiative,
    "aria-label": t("Combat.Initiative", { name }),
  });
  input.addEventListener(
    "change",
    () => void combatant.update({ initiative: input.value ? input.valueAsNumber : null }),
  );
  return input;
}

export function combatantRow(combatant: Combatant, active: boolean): HTMLElement {
  const { isGM } = game.user;
  const effects = (combatant.actor?.appliedEffects ?? [])
    .filter(({ statuses, _showsIcon }) => _showsIcon && !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .map((effect) => el("img", { class: "token-effect", src: textOf(effect, "img"), alt: effect.name }));
  const control = { class: "combatant-control" };
  const row = el(
    "li",
    { class: "combatant", "data-combatant-id": combatant.id, "aria-current": active && "true" },
    el("img", { class: "token-image", src: combatant.img, alt: "" }),
    el(
      "div",
      { class: "token-name" },
      el("strong", { class: "name" }, combatant.name),
      el(
        "div",
        { class: "combatant-controls" },
        isGM &&
          iconButton("skull", t("Combat.Defeated"), {
            ...control,
            "data-action": "toggleDefeated",
            "aria-pressed": String(combatant.isDefeated),
          }),
        isGM && iconButton("trash", t("Combat.Remove"), { ...control, "data-action": "removeCombatant" }),
        el("div", { class: "token-effects" }, ...effects),
      ),
    ),
    el("div", { class: "token-initiative" }, initiativeOf(combatant)),
  );
  row.classList.toggle("active", active);
  row.classList.toggle("defeated", combatant.isDefeated);
  return row;
}
