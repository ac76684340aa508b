/** The ways in which a GM brings a clock to the table. */
import { NewClockPrompt } from "../../apps/clocks/new-clock-prompt.ts";
import { openPanel } from "../../apps/clocks/doors.ts";
import { placeToken, type Point } from "../../canvas/place-token.ts";
import { clockOf, type ClockData } from "../../data/actor/clock.ts";
import { effectsOf, setEffects } from "../../data/trigger-effects.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { createClock, type NewClock } from "./create-clock.ts";

/** Makes a clock and puts it in sight: on the scene, or else in the panel. */
export async function addClock(details: NewClock, point?: Point): Promise<void> {
  const clock = await createClock(details);
  if (clock) await (canvas.ready ? placeToken(clock.parent, point) : openPanel());
}

export async function askForClock(): Promise<void> {
  requireGM();
  const start = { name: "", size: 6, kind: "progresso", pace: "round", visibility: "public" };
  const draft = await new NewClockPrompt(start).ask();
  if (draft) await addClock(draft);
}

/** A pasted token is the same clock. This makes another, empty, with the same gatilho and owners. */
export async function duplicateClock(clock: ClockData): Promise<void> {
  requireGM();
  const name = t("FL.Clock.copyName", { name: clock.parent.name });
  const source = { ...clock.parent.toObject(), _id: null, name };
  Object.assign(source.system, { filled: 0, receipts: {} });
  source.prototypeToken.name = name;
  const copy = clockOf(await Actor.create(source));
  if (!copy) return;
  await setEffects(copy, effectsOf(clock));
  if (clock.parent.getActiveTokens().length) await placeToken(copy.parent);
}

/** Each drop from a compendium is a clock of its own. */
export async function importClock(uuid: string, point: Point, { hidden }: { hidden: boolean }): Promise<void> {
  requireGM();
  const entry = await fromUuid(uuid);
  if (!(entry instanceof Actor)) return;
  const source = game.actors.fromCompendium(entry, { clearFolder: true });
  if (hidden) foundry.utils.setProperty(source, "system.visibility", "hidden");
  const actor = await Actor.create(source);
  if (actor) await placeToken(actor, point);
}
