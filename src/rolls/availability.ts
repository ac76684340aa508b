/** Says in words what is left of an ability's uses, and why it cannot be used now. */
import { forbiddenBy, whyUnavailable } from "../data/actor/abilities.ts";
import { isDefeated } from "../data/actor/defeat.ts";
import { type FighterData, isFallen, luaFighterOf } from "../data/actor/fighter.ts";
import { spentOn } from "../data/actor/spent.ts";
import { listOf, t } from "../platform/i18n.ts";
import { abilities, durations } from "../rules/index.ts";

type Item = Item.Implementation;

export function unavailableTexts(fighter: FighterData, item: Item | null, usage: abilities.Usage): string[] {
  const { cooldown, recharge } = spentOn(fighter, item?.id ?? null);
  const words = {
    turns: cooldown,
    counter: recharge ? durations.formatCounter(recharge) : "",
    percent: usage.threshold,
  };
  return whyUnavailable(fighter, item?.id ?? null, usage).map((reason) => {
    const key = reason === "cooldown" && cooldown === 1 ? "nextTurn" : reason === "uses" ? usage.usesPer : reason;
    return t(`FL.Combat.Unavailable.${key}`, words);
  });
}

/** Blank if its uses are not counted. */
export function usesText(fighter: FighterData, item: Item, usage: abilities.Usage): string {
  const left = abilities.usesLeft(usage, spentOn(fighter, item.id));
  return left === null ? "" : t("FL.Combat.usesLeft", { left, uses: usage.uses });
}

function isUnableTo({ parent: actor }: FighterData, what: "act" | "react"): boolean {
  const inLua = luaFighterOf(actor);
  return isDefeated(actor) || (inLua !== null && isFallen(inLua)) || forbiddenBy(actor, what).length > 0;
}

export function canAct(fighter: FighterData): boolean {
  return !isUnableTo(fighter, "act");
}

/** Whether a target can do nothing about an attack but take it. */
export function cannotReact(fighter: FighterData): boolean {
  return isUnableTo(fighter, "react");
}

export function helplessText({ parent: actor }: FighterData): string {
  const conditions = forbiddenBy(actor, "react");
  return conditions.length
    ? t("FL.Combat.forbiddenToReact", { conditions: listOf(conditions) })
    : t("FL.Combat.cannotDefend");
}
