import { asData } from "../../common/objects.ts";
import { el, iconButton, textButton, type Child } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { combatantRow } from "./combatant-row.ts";
import { SidebarTab } from "./tab.ts";

const COMBAT_STEPS = [
  "rollAll",
  "startCombat",
  "previousRound",
  "previousTurn",
  "nextTurn",
  "nextRound",
  "endCombat",
] as const;
type Step = (typeof COMBAT_STEPS)[number] | "createCombat";

const trackerConfig = (): Record<string, unknown> => asData(game.settings.get("core", "combatTrackerConfig"));
const arrow = (step: Step, icon: string): Child => iconButton(icon, t(`Combat.${step}`), { "data-action": step });
const button = (step: Step, icon: string): Child => textButton(icon, t(`Combat.${step}`), { "data-action": step });

function footerControls(combat: Combat): Child[] {
  if (!game.user.isGM) {
    const isMine = combat.started && combat.combatant?.isOwner;
    return [isMine && textButton("check", t("Combat.EndTurn"), { "data-action": "nextTurn" })];
  }
  if (!combat.started) return [button("startCombat", "play"), arrow("endCombat", "xmark")];
  return [
    arrow("previousRound", "backward-step"),
    arrow("previousTurn", "arrow-left"),
    el("button", { type: "button", "data-action": "endCombat" }, t("Combat.endCombat")),
    arrow("nextTurn", "arrow-right"),
    arrow("nextRound", "forward-step"),
  ];
}

function skipDefeatedSwitch(): HTMLElement {
  const input = el("input", { type: "checkbox", name: "skipDefeated", checked: Boolean(trackerConfig().skipDefeated) });
  input.addEventListener("change", () => {
    void game.settings.set("core", "combatTrackerConfig", { ...trackerConfig(), skipDefeated: input.checked });
  });
  return el("label", { class: "checkbox" }, input, t("Combat.SkipDefeated"));
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

export class CombatTracker extends SidebarTab {
  static override DEFAULT_OPTIONS: ApplicationOptions = { classes: ["combat-sidebar"] };

  get viewed(): Combat | null {
    return game.combat;
  }

  draw(): Child[] {
    const combat = this.viewed;
    const { isGM } = game.user;
    const stage = combat?.started
      ? t("Combat.Round", { round: combat.round })
      : t(combat ? "Combat.NotStarted" : "Combat.None");
    const rows = (combat?.turns ?? [])
      .filter((combatant) => combatant.visible)
      .map((combatant) => combatantRow(combatant, Boolean(combat?.started) && combatant === combat?.combatant));
    return [
      el(
        "header",
        { class: "combat-tracker-header" },
        el("h2", { class: "encounter-title" }, stage),
        isGM &&
          el(
            "div",
            { class: "encounter-controls" },
            combat ? button("rollAll", "dice-d20") : button("createCombat", "plus"),
            combat && skipDefeatedSwitch(),
          ),
      ),
      rows.length === 0 && el("p", { class: "empty" }, t("Combat.Hint")),
      el("ol", { class: "combat-tracker plain scrollable" }, ...rows),
      combat && el("footer", { class: "combat-controls" }, ...footerControls(combat)),
    ];
  }

  /** A change to an actor or its items does not redraw the tracker: a system that shows them must ask. */
  override _onFirstRender(): void {
    const changes = ["create", "update", "delete"].flatMap((verb) =>
      ["Combat", "Combatant", "ActiveEffect"].map((name) => verb + name),
    );
    for (const hook of [...changes, "canvasReady"]) Hooks.on(hook, () => void this.render());
  }

  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const { action } = target.dataset;
    const combat = this.viewed;
    const step = COMBAT_STEPS.find((name) => name === action);
    if (step) void combat?.[step]();
    if (action === "createCombat") void Combat.create({ scene: game.scenes.viewed?.id, active: true });
    const combatant = combat?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
    if (!combatant) return;
    if (action === "rollInitiative") void combat?.rollInitiative([`${combatant.id}`]);
    if (action === "toggleDefeated") void toggleDefeated(combatant);
    if (action === "removeCombatant") void combatant.delete();
  }
}
