import type * as Macros from "../actions/combat/api.ts";
import { registerDefeat } from "../actions/combat/defeat.ts";
import { defineExchangeCards, keepExchangesCurrent } from "../chat/cards/exchange.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { SystemCombatant, whisperCreatureInitiative } from "../documents/combatant.ts";
import { SystemTokenDocument } from "../documents/token.ts";
import { publish } from "../platform/api.ts";
import { defineItemUse } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { outcomeOf } from "../platform/refusal.ts";
import { addTokenTools } from "../platform/scene-tools.ts";

/** A macro's refusal reaches whoever pressed it, in words, and the call resolves to null. */
function told<Result>(call: (macros: typeof Macros) => Promise<Result>): Promise<Result | null> {
  return outcomeOf(async () => call(await import("../actions/combat/api.ts")));
}

const combat = {
  use: (...given: Parameters<typeof Macros.use>) => told(({ use }) => use(...given)),
  attack: (...given: Parameters<typeof Macros.attack>) => told(({ attack }) => attack(...given)),
  heal: (...given: Parameters<typeof Macros.heal>) => told(({ heal }) => heal(...given)),
  rest: (...given: Parameters<typeof Macros.rest>) => told(({ rest }) => rest(...given)),
  targetArea: (range?: string) => told(({ targetArea }) => targetArea(range)),
};

export function registerCombat(): void {
  CONFIG.Combatant.documentClass = SystemCombatant;
  CONFIG.Token.documentClass = SystemTokenDocument;
  Hooks.on("preCreateChatMessage", whisperCreatureInitiative);
  defineExchangeCards();
  keepExchangesCurrent();
  registerDefeat();
  addTokenTools(() => [
    { name: "targetArea", title: "FL.Combat.Area.title", icon: "fa-border-all", run: combat.targetArea },
    { name: "grantRest", title: "FL.Exchange.Pick.rest.title", icon: "fa-campground", run: combat.rest, gmOnly: true },
  ]);
  for (const type of ["riftWeapon", "luaWeapon", "technique"] as const) defineItemUse(type, combat.use);
  defineCommand({
    names: ["descanso", "rest"],
    icon: "fa-campground",
    describe: ({ label }) => label || t("FL.Combat.rest"),
    run: () => combat.rest(),
  });
  publish({ combat });
}
