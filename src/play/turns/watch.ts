/** Tells the executor when there may be a turn to start, a fall to follow, or a condition or summon to end. */
import { closeWindowOnHealing } from "../../data/actor/fall-record.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { fightersInPlay } from "../../data/actor/in-play.ts";
import { execute, onTakeover } from "../../platform/executor.ts";
import { onTimePassed } from "../../platform/game-time.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { clearDeletedSummon, dismissSummons } from "../combat/summons.ts";
import { endUnpaid } from "../conditions/upkeep.ts";
import { followVida } from "../dying/follow-vida.ts";
import {
  fitExtraTurns,
  hideTurnsAlike,
  recoverFromCombat,
  refitAllExtraTurns,
  refitExtraTurns,
  removeExtraTurns,
} from "./combatants.ts";
import { startOwedTurns } from "./start-owed-turns.ts";

declare global {
  interface SettingConfig {
    /** The latest round passed outside combat whose turns have started. */
    "fratura-e-lua.roundsStarted": number;
  }
}

async function endWhatIsOver(): Promise<void> {
  await dismissSummons();
  await endUnpaid();
}

async function follow(uuids: string[]): Promise<void> {
  for (const uuid of uuids) await followVida(uuid);
  await endWhatIsOver();
}

async function startTurns(): Promise<void> {
  await endUnpaid();
  await startOwedTurns();
}

function onActorChanged(actor: unknown): void {
  if (!(actor instanceof Actor) || actor.pack || !fighterOf(actor)) return;
  execute(() => followVida(actor.uuid));
  // A blow to fifty actors needs this once.
  execute(endWhatIsOver, { once: "endWhatIsOver" });
}

export function watchTurns(): void {
  const onTurnsChanged = (): void => execute(startTurns);
  game.settings.register(SYSTEM_ID, "roundsStarted", {
    scope: "world",
    config: false,
    type: Number,
    default: 0,
    onChange: onTurnsChanged,
  });
  onTimePassed(onTurnsChanged);
  for (const hook of ["updateCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, onTurnsChanged);
  }
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => void (message.type === "turn" && onTurnsChanged()));
  }
  Hooks.on("preUpdateActor", closeWindowOnHealing);
  Hooks.on("updateActor", onActorChanged);
  for (const hook of ["createItem", "updateItem", "deleteItem", "createActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => onActorChanged(parent));
  }
  for (const hook of ["deleteActor", "deleteToken"] as const) Hooks.on(hook, () => execute(endWhatIsOver));
  Hooks.on("deleteActor", (actor) => execute(() => clearDeletedSummon(actor)));
  Hooks.on("createCombatant", (combatant) => execute(() => fitExtraTurns(combatant)));
  Hooks.on("updateActor", (actor, changes) => {
    const isChanged = (field: string): boolean => foundry.utils.hasProperty(changes, `system.${field}`);
    if (["extraTurns", "role"].some(isChanged)) execute(() => refitExtraTurns(actor));
  });
  Hooks.on("fratura-e-lua.houseRulesChanged", () => execute(refitAllExtraTurns));
  Hooks.on("updateCombatant", (combatant, changes) => {
    if ("hidden" in changes) execute(() => hideTurnsAlike(combatant));
  });
  Hooks.on("deleteCombatant", (combatant) => execute(() => removeExtraTurns(combatant)));
  Hooks.on("deleteCombat", ({ combatants }) => {
    const actors = combatants.contents.flatMap(({ actor }) => actor ?? []);
    execute(() => recoverFromCombat(actors));
  });
  onTakeover(() => follow(fightersInPlay().map(({ uuid }) => uuid)));
  onTakeover(startTurns);
}
