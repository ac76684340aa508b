import { createClock, type NewClock } from "../actions/clocks/create-clock.ts";
import { passTime } from "../actions/clocks/pass-time.ts";
import { type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { clockArt } from "../canvas/clock-art.ts";
import { registerCanvas } from "../canvas/register.ts";
import { addTokenArt } from "../canvas/token-art.ts";
import { defineCard } from "../cards/registry.ts";
import { clockCommand } from "../chat/commands/clock.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { triggerKind } from "../chat/kinds/trigger.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { clockOf } from "../data/actor/clock.ts";
import { allClocks, clocksVisibleTo } from "../data/actor/clocks.ts";
import { registerTriggerEffects } from "../data/actor/trigger-effects.ts";
import { TriggerCard } from "../data/message/trigger.ts";
import { addToApi } from "../platform/api.ts";
import { execute, onTakeover } from "../platform/executor.ts";
import { onTimePassed, registerGameTime } from "../platform/game-time.ts";
import { fireIfDue } from "../play/clocks/fire-trigger.ts";
import { keepTime } from "../play/clocks/keep-time.ts";
import { watchMarkerTokens } from "../play/clocks/marker-tokens.ts";
import { moveClock } from "../play/clocks/move-clock.ts";
import { watchForClashes } from "../play/mend-clashes.ts";
import { openPanel } from "../windows/clock-panel.ts";
import { registerClockControls } from "./clock-controls.ts";

/** Foundry knows nothing of a clock's visibility, so it does not redraw what depends on it. */
function onVisibilityChange(actor: Actor.Implementation): void {
  if (game.user.isGM) return;
  game.actors.initializeTree();
  void ui.actors?.render();
  redrawWhere((card) => card instanceof TriggerCard);
  if (!actor.visible) for (const token of actor.getActiveTokens()) token.release();
}

const api = {
  list: (): Actor.Implementation[] => clocksVisibleTo().map(({ parent }) => parent),
  create: async (details: NewClock = {}): Promise<Actor.Implementation | null> =>
    (await createClock(details))?.parent ?? null,
  fill: async (clock: ActorOrUuid, segments = 1): Promise<number> => moveClock(dataFrom(clock, clockOf), segments),
  passTime: async (pace: string): Promise<void> => passTime(pace),
  openPanel,
};

export function registerClocks(): void {
  registerGameTime();
  registerTriggerEffects(() => allClocks().forEach(({ parent }) => parent.render()));
  watchForClashes();
  watchMarkerTokens();
  registerCanvas();
  registerClockControls();
  addTokenArt(clockArt);
  defineCard("trigger", TriggerCard, triggerKind);
  defineCommand(clockCommand);
  addToApi({ clocks: api });

  const followTime = (): void => execute(keepTime);
  onTimePassed(followTime);
  Hooks.on("updateWorldTime", followTime);
  Hooks.on("updateCombat", followTime);
  Hooks.on("updateActor", (actor, changes) => {
    fireIfDue(actor);
    if (clockOf(actor)) redrawWhere((card) => card instanceof TriggerCard && card.next.uuid === actor.uuid);
    if (["system.visibility", "system.hidden"].some((path) => foundry.utils.hasProperty(changes, path)))
      onVisibilityChange(actor);
  });
  onTakeover(async () => {
    for (const { parent } of allClocks()) fireIfDue(parent);
    await keepTime();
  });
}
