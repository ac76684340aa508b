import { closeFratura } from "../actions/fratura/close.ts";
import { goToScene, placeOpponents, startFight } from "../actions/fratura/play.ts";
import { type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { setUpAdventure } from "../actions/world/adventure.ts";
import { type FraturaData, fraturaOf, type FraturaScene } from "../data/actor/fratura.ts";
import { addToApi } from "../platform/api.ts";
import { currentGame } from "../platform/game-choice.ts";
import { t } from "../platform/i18n.ts";
import { notify, Refusal, requireGM } from "../platform/refusal.ts";
import { draftFratura } from "../windows/forecast/open.ts";
import type { DraftOptions } from "../windows/forecast/draft.ts";

function fraturaFrom(given: ActorOrUuid): FraturaData {
  requireGM();
  return dataFrom(given, fraturaOf);
}

/** A macro names a scene by its number on the sheet, or by its name. */
function onScene<Result>(
  act: (fratura: FraturaData, scene: FraturaScene) => Promise<Result>,
): (fratura: ActorOrUuid, scene: number | string) => Promise<Result> {
  return async (named, scene) => {
    const fratura = fraturaFrom(named);
    const found = fratura.scenes.find(({ name }, place) => scene === name || scene === place + 1);
    if (!found) throw new Refusal("FL.Fratura.Refusal.noSuchScene", { scene: String(scene) });
    return act(fratura, found);
  };
}

const fraturas = {
  async draft(named: ActorOrUuid, options?: DraftOptions): Promise<Actor.Implementation> {
    const fratura = fraturaFrom(named);
    await draftFratura(fratura, options);
    return fratura.parent;
  },
  goToScene: onScene(goToScene),
  placeOpponents: onScene(placeOpponents),
  startFight: onScene(startFight),
  close: async (named: ActorOrUuid, options?: { skipDialog?: boolean }) => closeFratura(fraturaFrom(named), options),
  setUpReady: () => setUpAdventure(currentGame()),
};

export function registerFratura(): void {
  // A token would show its name and picture to the players.
  Hooks.on("preCreateToken", ({ actor }) => {
    if (!fraturaOf(actor)) return true;
    notify("warn", t("FL.Fratura.Refusal.noToken", { name: actor?.name ?? "" }));
    return false;
  });
  addToApi({ fraturas });
}
