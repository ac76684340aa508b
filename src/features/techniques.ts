import { addDirectoryButton, registerMenu, type Door } from "../apps/base/doors.ts";
import { luaBeingOf } from "../data/actor/being.ts";
import { publish } from "../platform/api.ts";
import { currentGame } from "../platform/game-choice.ts";
import { Refusal } from "../platform/refusal.ts";

const kits: Door = {
  id: "kits",
  icon: "fa-file-import",
  open: async () => (await import("../apps/techniques/kits-window.ts")).openKits(),
};

function luaBeing(actor: Actor.Implementation | undefined): NonNullable<ReturnType<typeof luaBeingOf>> {
  const being = luaBeingOf(actor);
  if (!being) throw new Refusal("FL.Technique.Refusal.notLua", { name: actor?.name ?? String(actor) });
  return being;
}

export function registerTechniques(): void {
  registerMenu(kits);
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    if (game.user.isGM && currentGame() === "lua") addDirectoryButton(element, kits);
  });
  publish({
    techniques: {
      openKits: kits.open,
      design: async (actor: Actor.Implementation) =>
        (await import("../actions/techniques/design.ts")).designTechnique(luaBeing(actor)),
      grantKit: async (actor: Actor.Implementation) =>
        (await import("../actions/techniques/kit.ts")).grantKit(actor, luaBeing(actor).className),
    },
  });
}
