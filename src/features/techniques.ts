import { actorFrom, type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { designTechnique } from "../actions/techniques/design.ts";
import { grantKit } from "../actions/techniques/kit.ts";
import { luaFighterOf } from "../data/actor/fighter.ts";
import { addToApi } from "../platform/api.ts";
import { currentGame } from "../platform/game-choice.ts";
import { addDirectoryButton, type MenuEntry, registerMenu } from "../ui/menus.ts";

const kits: MenuEntry = {
  id: "kits",
  icon: "fa-file-import",
  open: async () => (await import("../windows/kits/window.ts")).openKits(),
};

export function registerTechniques(): void {
  registerMenu(kits);
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    if (game.user.isGM && currentGame() === "lua") addDirectoryButton(element, kits);
  });
  addToApi({
    techniques: {
      openKits: kits.open,
      design: async (actor: ActorOrUuid) => designTechnique(dataFrom(actor, luaFighterOf)),
      grantKit: async (actor: ActorOrUuid) => grantKit(actorFrom(actor), dataFrom(actor, luaFighterOf).className),
    },
  });
}
