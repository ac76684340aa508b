import { attack, heal, rest, use } from "../actions/combat/api.ts";
import { targetArea } from "../actions/combat/area.ts";
import { keepReplies } from "../cards/keep-replies.ts";
import { keepCombatCardsCurrent } from "../chat/combat-redraws.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { defineCombatCards } from "../chat/kinds/combat.ts";
import { SystemCombatant } from "../documents/combatant.ts";
import { SystemTokenDocument } from "../documents/token.ts";
import { addToApi } from "../platform/api.ts";
import { defineItemUse } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { showingRefusals } from "../platform/refusal.ts";
import { addTokenTools } from "../platform/scene-tools.ts";
import { registerDefeat } from "../play/dying/defeat.ts";

const combat = {
  use: showingRefusals(use),
  attack: showingRefusals(attack),
  heal: showingRefusals(heal),
  rest: showingRefusals(rest),
  targetArea: showingRefusals(targetArea),
};

export function registerCombat(): void {
  CONFIG.Combatant.documentClass = SystemCombatant;
  CONFIG.Token.documentClass = SystemTokenDocument;
  Hooks.on("preDeleteChatMessage", keepReplies);
  defineCombatCards();
  keepCombatCardsCurrent();
  registerDefeat();
  addTokenTools(() => [
    { name: "targetArea", title: "FL.Combat.Area.title", icon: "fa-border-all", run: combat.targetArea },
    {
      name: "grantRest",
      title: "FL.ActionCard.Pick.rest.title",
      icon: "fa-campground",
      run: combat.rest,
      gmOnly: true,
    },
  ]);
  for (const type of ["riftWeapon", "riftAbility", "luaWeapon", "technique"] as const) defineItemUse(type, combat.use);
  defineCommand({
    names: ["descanso", "rest"],
    icon: "fa-campground",
    describe: ({ label }) => label || t("FL.Combat.rest"),
    run: () => combat.rest(),
  });
  addToApi({ combat });
}
