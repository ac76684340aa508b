import { actorFrom, dataFrom, type ActorOrUuid } from "../actions/macro-arguments.ts";
import { addDirectoryButton, registerMenu, type Door } from "../apps/base/doors.ts";
import { luaBeingOf } from "../data/actor/being.ts";
import { publish } from "../platform/api.ts";
import { currentGame } from "../platform/game-choice.ts";

const kits: Door = {
  id: "kits",
  icon: "fa-file-import",
  open: async () => (await import("../apps/techniques/kits-window.ts")).openKits(),
};

export function registerTechniques(): void {
  registerMenu(kits);
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    if (game.user.isGM && currentGame() === "lua") addDirectoryButton(element, kits);
  });
  publish({
    techniques: {
      openKits: kits.open,
      design: async (actor: ActorOrUuid) =>
        (await import("../actions/techniques/design.ts")).designTechnique(dataFrom(actor, luaBeingOf)),
      grantKit: async (actor: ActorOrUuid) =>
        (await import("../actions/techniques/kit.ts")).grantKit(
          actorFrom(actor),
          dataFrom(actor, luaBeingOf).className,
        ),
    },
  });
}
