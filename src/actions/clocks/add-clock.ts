/** Copies clocks, from the world or from a compendium. */
import { placeToken, type Point } from "../../canvas/place-token.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { effectsOf, setEffects } from "../../data/actor/trigger-effects.ts";
import { t } from "../../platform/i18n.ts";
import { findDocument } from "../../platform/lookup.ts";
import { requireGM } from "../../platform/refusal.ts";

/** Makes an empty copy with the same gatilho and owners. Pasting a token does not, since it shows the same clock. */
export async function duplicateClock(clock: ClockData): Promise<void> {
  requireGM();
  const name = t("FL.Clock.copyName", { name: clock.parent.name });
  const source = { ...clock.parent.toObject(), _id: null, name };
  Object.assign(source.system, { filled: 0, changeLog: {} });
  source.prototypeToken.name = name;
  const copy = clockOf(await Actor.create(source));
  if (!copy) return;
  await setEffects(copy, effectsOf(clock));
  if (clock.parent.getActiveTokens().length) await placeToken(copy.parent);
}

/** Each drop from a compendium is a clock of its own. */
export async function importClock(uuid: string, point: Point, { hidden }: { hidden: boolean }): Promise<void> {
  requireGM();
  const entry = await findDocument(uuid);
  if (!(entry instanceof Actor)) return;
  const source = game.actors.fromCompendium(entry, { clearFolder: true });
  if (hidden) foundry.utils.setProperty(source, "system.visibility", "hidden");
  const actor = await Actor.create(source);
  if (actor) await placeToken(actor, point);
}
