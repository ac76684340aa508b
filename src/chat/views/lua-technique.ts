import { isRolling } from "../../cards/dice-animation.ts";
import { appliedTo, type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import { luaFighterOf } from "../../data/actor/fighter.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { type CombatCard, rolledTotal, type Target } from "../../data/message/action.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import {
  blowOf,
  conditionOf,
  type LuaDefenceCard,
  type LuaTechniqueCard,
  type TechniqueUse,
} from "../../data/message/lua-technique.ts";
import { decimal, t, termLabel } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { healsFromAfar } from "../../play/dying/obstacles.ts";
import { clashOptions, defenceOptions } from "../../rolls/lua-defences.ts";
import { lua } from "../../rules/index.ts";
import { conditionView } from "../../ui/condition.ts";
import { skillLabel, tierLabel } from "../../ui/labels.ts";
import { actionView, type Detail } from "./action.ts";
import { attackVerdict } from "./attack-verdict.ts";
import { facesFor, rollFor } from "./dice.ts";
import { amountView } from "./effect.ts";
import { luaRollView } from "./lua-roll.ts";

function defenceLabel(defence: string): string {
  return ["fortitude", "passive"].includes(defence) ? t(`FL.Combat.Defence.${defence}`) : skillLabel(defence);
}

/** The mean damage dealt in a clash is left out: it would tell the attacker's Defesa Total. */
function choicesFor(card: LuaTechniqueCard, target: Target): Detail {
  const fighter = luaFighterOf(findActor(target.uuid));
  if (!fighter) return {};
  const suffers = (damage: number | null = null): string =>
    damage === null ? t("FL.Odds.tooLarge") : t("FL.Combat.expected", { damage: decimal(damage) });
  return {
    prompt: t(lua.lifeState(fighter.vitals) === "standing" ? "FL.Combat.chooseDefence" : "FL.Combat.cannotDefend"),
    choices: defenceOptions(card, fighter).map((odds) => ({
      button: "defend",
      choice: odds.defence,
      label: defenceLabel(odds.defence),
      detail: suffers(odds.expectedDamage),
      chance: 1 - odds.hitChance,
    })),
    clashes: clashOptions(card, fighter).map(({ item, cost, odds }) => ({
      button: "clash",
      choice: item.id,
      label: item.name,
      detail: [cost > 0 && t("FL.Combat.cost", { cost }), suffers(odds?.expectedDamage)].filter(Boolean).join(" · "),
      chance: odds?.winChance,
      noOdds: !odds,
    })),
  };
}

function facesOf({ actor, use }: CombatCard & { use: TechniqueUse }): string[] {
  return facesFor(actor, { "FL.Addend.dice": use.amount, "FL.Addend.weapon": use.weapon });
}

function detailOf(card: LuaTechniqueCard, { target, reaction, waiting, effect }: TargetResult<LuaDefenceCard>): Detail {
  if (waiting) return choicesFor(card, target);
  if (!reaction) {
    const tooFar = effect && !appliedTo(card, target.uuid) && healsFromAfar(effect);
    return tooFar ? { doubt: tooFar.message } : {};
  }
  const winner = card.winnerAgainst(reaction);
  if (reaction.kind === "clash") {
    const { attacker, defender } = card.clashWith(reaction).scores;
    return {
      verdict: attackVerdict(winner === "attacker" ? "hit" : winner ? "clashWon" : "tie", attacker, defender),
      answer: t("FL.Combat.clashWith", { name: reaction.title }),
      roll: rollFor(reaction.actor, luaRollView(reaction.use.roll)),
      amounts: [...facesOf(reaction), t("FL.Combat.clashScores", { attacker, defender })],
    };
  }
  const rolled = reaction.kind === "passive" ? undefined : luaRollView(reaction.roll);
  return {
    verdict: attackVerdict(winner === "attacker" ? "hit" : "miss", luaScoreOf(card.use.roll).total, rolled?.total),
    answer: defenceLabel(reaction.defence),
    roll: rolled && rollFor(reaction.actor, rolled),
  };
}

/** L22: the attack's dice are hidden until the first defence, and after that from whoever has yet to choose one. */
function isVeiled(card: LuaTechniqueCard): boolean {
  if (!card.veiled) return false;
  const results = targetResultsOf(card);
  const open = results.filter(({ waiting, reaction }) => waiting || (reaction && isRolling(reaction.parent)));
  if (!open.length) return false;
  return (
    open.length === results.length ||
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

function rolledView(card: LuaTechniqueCard, aimed: boolean): { lead?: object; [shown: string]: unknown } {
  const { use, actor } = card;
  if (use.kind === "attack") {
    const sum = lua.hitSum(blowOf(use), { defesaTotal: 0 });
    const amount = amountView({ kind: "damage", source: card, victim: actor, sum });
    return {
      lead: attackVerdict("attack", luaScoreOf(use.roll).total),
      roll: rollFor(actor, luaRollView(use.roll)),
      amounts: facesOf(card),
      unaimed: !aimed && { ...amount, label: t("FL.Exchange.beforeDefence") },
    };
  }
  if (use.amount.formula === "0") return {};
  const look =
    use.kind === "heal"
      ? { tone: "good", icon: "fa-heart", word: t("FL.Exchange.healing") }
      : { icon: "fa-dice", word: t("FL.Combat.result") };
  return { lead: { ...look, total: rolledTotal(use.amount) }, amounts: facesOf(card) };
}

export function techniqueView(card: LuaTechniqueCard): object {
  const { use, actor, title, img, description } = card;
  const veiled = isVeiled(card);
  const view = actionView(card, { veiled, detail: (result) => detailOf(card, result) });
  const rolled = veiled ? { lead: attackVerdict("attack") } : rolledView(card, view.rows.length > 0);
  const condition = conditionOf(use);
  return {
    ...view,
    ...rolled,
    lead: view.lead ?? rolled.lead,
    head: { img: img || actor.img, title, subtitle: actor.name },
    tags: tagsOf(card),
    veiled,
    // An opponent's description is part of its sheet, which players cannot read.
    description: seesNumbersOf(actor) && description,
    condition: condition && conditionView(condition),
    canAddTargets: view.canAddTargets && (use.kind !== "effect" || use.hasCondition),
  };
}
