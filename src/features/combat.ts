import { registerDefeat } from "../actions/defeat.ts";
import { registerItemSheet } from "../apps/base/register-sheet.ts";
import { RiftWeaponSheet } from "../apps/combat/weapon-sheet.ts";
import { defineExchangeCards, keepExchangesCurrent } from "../chat/cards/exchange.ts";
import { defineCommand } from "../chat/commands.ts";
import { SystemCombatant, whisperCreatureInitiative } from "../documents/combatant.ts";
import { SystemTokenDocument } from "../documents/token.ts";
import { publish } from "../platform/api.ts";
import { defineItemUse } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { attempt } from "../platform/refusal.ts";
import type * as Macros from "../actions/combat-macros.ts";

const macros = (): Promise<typeof Macros> => import("../actions/combat-macros.ts");

/** For macros. Each takes Actors and Items, and resolves to the message that it posted, or to null. */
const combat: typeof Macros = {
  use: async (...given) => (await macros()).use(...given),
  attack: async (...given) => (await macros()).attack(...given),
  heal: async (...given) => (await macros()).heal(...given),
  rest: async (...given) => (await macros()).rest(...given),
  targetArea: async (...given) => (await macros()).targetArea(...given),
};

function addTools(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    const add = (name: string, title: string, icon: string, run: () => unknown, visible: boolean): void => {
      if (!tokens) return;
      const order = Object.keys(tokens.tools).length + 1;
      tokens.tools[name] = { name, title, icon, order, visible, button: true, onChange: () => void attempt(run) };
    };
    add("targetArea", "FL.Combat.Area.title", "fa-solid fa-border-all", () => combat.targetArea(), true);
    add("grantRest", "FL.Exchange.Pick.rest.title", "fa-solid fa-campground", () => combat.rest(), game.user.isGM);
  });
}

export function registerCombat(): void {
  CONFIG.Combatant.documentClass = SystemCombatant;
  CONFIG.Token.documentClass = SystemTokenDocument;
  Hooks.on("preCreateChatMessage", whisperCreatureInitiative);
  registerItemSheet(RiftWeaponSheet, "riftWeapon");
  defineExchangeCards();
  keepExchangesCurrent();
  registerDefeat();
  addTools();
  for (const type of ["riftWeapon", "luaWeapon", "technique"] as const) defineItemUse(type, combat.use);
  defineCommand({
    names: ["descanso", "rest"],
    icon: "fa-campground",
    describe: ({ label }) => label || t("FL.Combat.rest"),
    run: () => combat.rest(),
  });
  publish({ combat });
}
