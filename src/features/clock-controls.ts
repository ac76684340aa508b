/** Adds the keys, buttons and drops that reach clocks. All but the scene controls work with the canvas off. */
import { importClock } from "../actions/clocks/add-clock.ts";
import type { Point } from "../canvas/place-token.ts";
import { clockOf } from "../data/actor/clock.ts";
import { attempt } from "../platform/refusal.ts";
import { addTokenTools } from "../platform/scene-tools.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { moveClock } from "../play/clocks/move-clock.ts";
import { addDirectoryButton } from "../ui/menus.ts";
import { askForClock, openPanel, togglePanel } from "../windows/clock-panel.ts";
import { extendHud } from "../windows/token-hud.ts";

/** Moves the clock under the pointer, or else the selected ones. Returns whether there was any. */
function moveByKey(segments: number): boolean {
  if (!canvas.ready || !canvas.tokens) return false;
  const { hover, controlled } = canvas.tokens;
  const tokens = hover && clockOf(hover.actor) ? [hover] : controlled;
  const clocks = new Set(tokens.flatMap(({ actor }) => clockOf(actor) ?? []));
  for (const clock of clocks) void attempt(() => moveClock(clock, segments));
  return clocks.size > 0;
}

function bindKey(name: string, key: string, onDown: () => boolean): void {
  game.keybindings.register(SYSTEM_ID, name, { name: `FL.Clock.Key.${name}`, editable: [{ key }], onDown });
}

/**
 * Imports a new clock for each drop from a compendium, since Foundry may reuse an earlier import. Returns whether it
 * did.
 */
function takeCompendiumDrop(data: Point, { altKey }: DragEvent): boolean {
  const uuid = String(Reflect.get(data, "uuid"));
  const entry = /^Compendium\..+\.Actor\.\w+$/.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
  if (Reflect.get(entry ?? {}, "type") !== "clock") return false;
  void attempt(() => importClock(uuid, data, { hidden: altKey }));
  return true;
}

export function registerClockControls(): void {
  bindKey("fillClock", "Equal", () => moveByKey(1));
  bindKey("emptyClock", "Minus", () => moveByKey(-1));
  bindKey("clockPanel", "KeyK", () => Boolean(attempt(togglePanel)));
  Hooks.on("renderActorDirectory", (_directory, element) =>
    addDirectoryButton(element, { id: "clocks", icon: "fa-chart-pie", open: openPanel }, "FL.Clock.Panel.title"),
  );
  Hooks.on("dropCanvasData", (_canvas, data, event) => !takeCompendiumDrop(data, event));
  Hooks.on("renderTokenHUD", (hud, element) => extendHud(hud.object?.actor, element));
  addTokenTools(() => [
    { name: "newClock", title: "FL.Clock.new", icon: "fa-circle-plus", run: askForClock, gmOnly: true },
    { name: "clockPanel", title: "FL.Clock.Panel.title", icon: "fa-chart-pie", run: togglePanel },
  ]);
}
