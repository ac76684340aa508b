import { isRolling } from "../../cards/dice-animation.ts";
import { type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import type { CombatCard, Target } from "../../data/message/action.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import {
  blowOf,
  type LuaDefenceCard,
  type LuaTechniqueCard,
  type TechniqueUse,
} from "../../data/message/lua-technique.ts";
import { decimal, t, termLabel } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { cannotReact, helplessText } from "../../rolls/availability.ts";
import { clashOptions, clashPlans, defenceOptions, reactionTechniques } from "../../rolls/lua-defences.ts";
import { abilities, lua } from "../../rules/index.ts";
import { defenceLabel } from "../../ui/defence-label.ts";
import { skillLabel, tierLabel } from "../../ui/labels.ts";
import { abilityView, type AbilityView, effectFaces } from "./ability.ts";
import { actionView, type Detail } from "./action.ts";
import { attackVerdict } from "./attack-verdict.ts";
import { facesFor, rollFor } from "./dice.ts";
import { luaRollView } from "./lua-roll.ts";
import { amountView } from "./outcome.ts";
import { isUnfolded } from "./unfolded.ts";

function oddsText(cost: number, damage: number | null = null): string {
  const suffers = damage === null ? t("FL.Odds.tooLarge") : t("FL.Combat.expected", { damage: decimal(damage) });
  return cost > 0 ? `${t("FL.Combat.cost", { cost })} · ${suffers}` : suffers;
}

/** The mean damage dealt in a clash is left out: it would tell the attacker's Defesa Total. */
function clashesFor(card: LuaTechniqueCard, fighter: LuaFighterData): Detail["clashes"] {
  const count = clashPlans(card, fighter).length;
  const open = isUnfolded(card, fighter.parent.uuid, "clashes");
  const choices = (open ? clashOptions(card, fighter) : []).map(({ plan: { item, ability }, odds }) => ({
    button: "clash",
    choice: item.id,
    label: item.name,
    detail: oddsText(ability.cost, odds?.expectedDamage),
    chance: odds?.winChance,
    noOdds: !odds,
  }));
  return count > 0 ? { count, open, choices } : undefined;
}

export function choicesFor(card: LuaTechniqueCard, target: Target): Detail {
  const fighter = luaFighterOf(findActor(target.uuid));
  if (!fighter) return {};
  const defences = defenceOptions(card, fighter);
  const skills = defences.map(({ defence, expectedDamage, hitChance }) => ({
    button: "defend",
    choice: defence,
    usual: cannotReact(fighter) ? null : defence,
    label: defenceLabel(defence),
    detail: oddsText(0, expectedDamage),
    chance: 1 - hitChance,
  }));
  const reactions = reactionTechniques(card, fighter, defences).map(({ plan: { item, ability }, ...odds }) => ({
    button: "react",
    choice: item.id,
    usual: item.id,
    label: item.name,
    detail: oddsText(ability.cost, odds.expectedDamage),
    chance: 1 - odds.hitChance,
  }));
  return {
    prompt: cannotReact(fighter) ? helplessText(fighter) : t("FL.Combat.chooseDefence"),
    choices: [...skills.slice(0, -1), ...reactions, ...skills.slice(-1)],
    clashes: clashesFor(card, fighter),
  };
}

function facesOf(card: CombatCard & { use: TechniqueUse }): string[] {
  return [...effectFaces(card), ...facesFor(card.actor, { "FL.Addend.weapon": card.use.weapon })];
}

function detailOf(card: LuaTechniqueCard, { target, reaction, lands }: TargetResult<LuaDefenceCard>): Detail {
  if (!reaction) return choicesFor(card, target);
  if (reaction.kind === "clash") {
    const { attacker, defender } = card.clashWith(reaction).scores;
    return {
      verdict: attackVerdict(lands === "attacker" ? "hit" : lands ? "clashWon" : "tie", attacker, defender),
      answer: t("FL.Combat.clashWith", { name: reaction.title }),
      roll: rollFor(reaction.actor, luaRollView(reaction.use.roll)),
      amounts: [...facesOf(reaction), t("FL.Combat.clashScores", { attacker, defender })],
    };
  }
  const rolled = reaction.kind === "passive" ? undefined : luaRollView(reaction.roll);
  const technique = reaction.isReactionTechnique ? [reaction.title] : [];
  return {
    verdict: attackVerdict(lands ? "hit" : "miss", luaScoreOf(card.use.roll).total, rolled?.total),
    answer: [...technique, ...(rolled || !technique.length ? [defenceLabel(reaction.defence)] : [])].join(" · "),
    roll: rolled && rollFor(reaction.actor, rolled),
    amounts: technique.length ? facesOf(reaction) : [],
  };
}

/** L22: the attack's dice are hidden until the first defence, and after that from whoever has yet to choose one. */
function isVeiled(card: LuaTechniqueCard, results: readonly TargetResult[]): boolean {
  if (!card.veiled) return false;
  const open = results.filter(({ waiting, reaction }) => waiting || (reaction && isRolling(reaction.parent)));
  if (!open.length) return false;
  return (
    results.every((result) => !result.reaction || open.includes(result)) ||
    open.some(({ target }) => {
      const actor = findActor(target.uuid);
      return actor?.isOwner && !(game.user.isGM && actor.hasPlayerOwner);
    })
  );
}

function tagsOf({ use, tier, density }: LuaTechniqueCard): string[] {
  return [
    use.kind === "attack" && (use.mental ? t("FL.Combat.mental") : skillLabel(use.roll.skill)),
    tierLabel(tier),
    density && termLabel("Density", density),
    use.cost > 0 && t("FL.Combat.cost", { cost: use.cost }),
  ].flatMap((tag) => tag || []);
}

export function techniqueView(card: LuaTechniqueCard): AbilityView {
  const { use, actor } = card;
  const results = targetResultsOf(card);
  const veiled = isVeiled(card, results);
  const plain = abilityView(card, actionView(card, { veiled, detail: (result) => detailOf(card, result) }, results));
  const view = { ...plain, tags: [...plain.tags, ...tagsOf(card)] };
  if (use.kind !== "attack") return view;
  // A condition may hold the attack's own roll, so it too waits for the dice to show.
  const unrolled = card.rolled.ability.effects.some(abilities.usesOwnRoll) ? [] : view.conditions;
  if (veiled) return { ...view, veiled, lead: attackVerdict("attack"), amounts: [], conditions: unrolled };
  const sum = lua.hitSum(blowOf(use, card.rules), { defesaTotal: 0 });
  const unaimed = {
    ...amountView({ source: card, victim: actor }, "damage", sum),
    label: t("FL.ActionCard.beforeDefence"),
  };
  return {
    ...view,
    lead: view.lead ?? attackVerdict("attack", luaScoreOf(use.roll).total),
    roll: rollFor(actor, luaRollView(use.roll)),
    amounts: facesOf(card),
    unaimed: view.rows.length ? null : unaimed,
  };
}
