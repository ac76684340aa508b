/** An ability in the reader's words, for sheets, cards and tooltips. All of it is plain text. */
import { houseRules } from "../platform/house-rules.ts";
import { listOf, t, termLabel } from "../platform/i18n.ts";
import { abilities, durations, rift } from "../rules/index.ts";
import { conditionEffects, formulaText } from "./condition.ts";
import { lengthLabel } from "./range-tag.ts";

type Ability = abilities.Ability;

const say = (key: string, data?: Record<string, string | number>): string => t(`FL.Ability.Text.${key}`, data);

/** `6 m`, followed by its name if it is one of Dungeon Rift's ranges. */
function distanceText(distance: string): string {
  const range = rift.findRange(distance, houseRules());
  if (range) return `${lengthLabel(range.squares)} (${termLabel("Range", range.id, range.label)})`;
  return /^\d+$/.test(distance) ? lengthLabel(Number(distance)) : distance;
}

function durationText(duration: durations.DurationSpec): string {
  if (duration.type === "counter") return durations.formatCounter(duration.die);
  if (duration.type === "clock") return durations.formatClock(duration.size);
  if (duration.type === "permanent") return "";
  const upkeep = abilities.upkeepOf(duration);
  if (upkeep) return say("upkeep", { amount: upkeep.amount, resource: t(`FL.Resource.${upkeep.resource}`) });
  return [t("FL.Duration.active"), duration.cost].filter(Boolean).join(": ");
}

function withDetails(text: string, details: readonly string[]): string {
  const shown = details.filter(Boolean).join("; ");
  return shown ? `${text} (${shown})` : text;
}

function recipientsKey(ability: Ability, effect: abilities.Effect): string {
  if (effect.to !== "targets") return effect.to;
  if (!abilities.reachesOthers({ ...ability, effects: [effect] })) return "user";
  if (ability.activation === "reaction") return "attacker";
  return ability.area ? "area" : "targets";
}

/** One effect as a phrase, such as "deals 2d4 damage to the target". */
function effectText(ability: Ability, effect: abilities.Effect): string {
  const who = recipientsKey(ability, effect);
  const formula = "formula" in effect ? effect.formula.trim() : "";
  const loses = formula.startsWith("-") && !formula.slice(1).match(/[+-]/);
  const words = { to: say(`to.${who}`), from: say(`from.${who}`), dice: formulaText(formula || "0") };
  const lost = { ...words, dice: words.dice.slice(1) };
  switch (effect.type) {
    case "damage": {
      const text = say(formula ? "damage" : "plainDamage", words);
      const hits = effect.hits > 1 ? say("hits", { text, hits: effect.hits }) : text;
      return withDetails(hits, [effect.drain ? say("drain", { percent: effect.drain }) : ""]);
    }
    case "energia":
      return loses ? say("energiaLost", lost) : say("energia", words);
    case "condition": {
      const { condition } = effect;
      const details = conditionEffects(condition);
      if (ability.activation === "passive" && details.length > 0) return listOf(details);
      const text = say("condition", { ...words, name: condition.name || ability.name || say("aCondition") });
      return withDetails(text, [details.join(", "), durationText(condition.duration)]);
    }
    case "remove":
      return effect.names.length ? say("remove", { ...words, names: listOf(effect.names) }) : say("removeAll", words);
    case "summon":
      return withDetails(say("summon", { name: effect.name || "…" }), [durationText(effect.duration)]);
    case "clock":
      return say(loses ? "clockEmptied" : "clock", { ...(loses ? lost : words), name: effect.name || "…" });
    default:
      return say(effect.type, words);
  }
}

/** Its range and area, and how often it can be used, each as a short phrase. */
export function usageTexts(usage: abilities.Usage): string[] {
  const { range, area, uses, usesPer, cooldown, recharge, threshold } = usage;
  return [
    range && say("range", { distance: distanceText(range) }),
    area && say(abilities.surroundsUser(usage) ? "around" : "area", { distance: distanceText(area) }),
    uses && say(uses === 1 ? `once.${usesPer}` : `uses.${usesPer}`, { uses }),
    cooldown && say(cooldown === 1 ? "eachTurn" : "cooldown", { turns: cooldown }),
    recharge && say("recharge", { counter: durations.formatCounter(recharge) }),
    threshold && say("threshold", { percent: threshold }),
  ].flatMap((text) => text || []);
}

/** The whole ability as one sentence, such as "Attack for 8 Energy, within 1 m: deals 2d4 damage to the target." */
export function abilitySentence(ability: Ability): string {
  const use = t(`FL.Ability.Use.${ability.attack ? "attack" : ability.activation}`);
  const lead = [ability.cost ? say("cost", { use, cost: ability.cost }) : use, ...usageTexts(ability)].join(", ");
  const phrases = ability.effects.map((effect) => {
    const text = effectText(ability, effect);
    return ability.attack && !effect.onHit ? say("always", { text }) : text;
  });
  if (phrases.length === 0) return say("noEffects", { lead });
  return say(ability.attack ? "attackSentence" : "sentence", { lead, effects: listOf(phrases) });
}

/** A technique's dice as a list shows them, such as `3 × 2d4` for three hits. */
export function diceLabel({ kind, dice, hits }: Pick<abilities.FullTechnique, "kind" | "dice" | "hits">): string {
  return kind === "attack" && dice && hits > 1 ? `${hits} × ${dice}` : dice;
}
