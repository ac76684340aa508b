import { healsFromAfar } from "../../actions/dying/obstacles.ts";
import { clashOptions, defenceOptions } from "../../actions/lua/defence-options.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import { rolledTotal, type Move, type Target } from "../../data/message/exchange.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import { blowOf, conditionOf } from "../../data/message/lua-technique.ts";
import type { LuaDefenceCard, LuaTechniqueCard, Use } from "../../data/message/lua-technique.ts";
import { decimal, t, termLabel } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { lua } from "../../rules/index.ts";
import { isRolling } from "../dice-animation.ts";
import { conditionView } from "../views/condition.ts";
import { luaRollView } from "../views/lua-roll.ts";
import { skillLabel, tierLabel } from "../views/sum.ts";
import { blowOn, boutsOf, type Bout } from "./bouts.ts";
import { amountView } from "./effect-view.ts";
import { facesFor, rollFor, seesNumbersOf } from "./secrets.ts";
import { attackVerdict } from "./verdicts.ts";
import { exchangeView, type Detail } from "./view.ts";

function defenceLabel(defence: string): string {
  return ["fortitude", "passive"].includes(defence) ? t(`FL.Combat.Defence.${defence}`) : skillLabel(defence);
}

/** The mean damage dealt in a clash is left out: it would tell the attacker's Defesa Total. */
function choicesFor(card: LuaTechniqueCard, target: Target): Detail {
  const being = luaBeingOf(findActor(target.uuid));
  if (!being) return {};
  const suffers = ({ expectedDamage }: lua.DefenceOdds): string =>
    t("FL.Combat.expected", { damage: decimal(expectedDamage) });
  return {
    prompt: t(lua.lifeState(being.vitals) === "standing" ? "FL.Combat.chooseDefence" : "FL.Combat.cannotDefend"),
    choices: defenceOptions(card, being).map((odds) => ({
      button: "defend",
      choice: odds.defence,
      label: defenceLabel(odds.defence),
      detail: suffers(odds),
      chance: 1 - odds.hitChance,
    })),
    clashes: clashOptions(card, being).map((odds) => ({
      button: "clash",
      choice: odds.item.id,
      label: odds.item.name,
      detail: [odds.cost > 0 && t("FL.Combat.cost", { cost: odds.cost }), suffers(odds)].filter(Boolean).join(" · "),
      chance: odds.winChance,
    })),
  };
}

function facesOf({ actor, use }: Move & { use: Use }): string[] {
  return facesFor(actor, { "FL.Addend.dice": use.amount, "FL.Addend.weapon": use.weapon });
}

function detailOf(card: LuaTechniqueCard, { target, answer, waiting, effect }: Bout<LuaDefenceCard>): Detail {
  if (waiting) return choicesFor(card, target);
  if (!answer) {
    const tooFar = effect && !blowOn(card, target.uuid) && healsFromAfar(effect);
    return tooFar ? { doubt: tooFar.message } : {};
  }
  const winner = card.winnerAgainst(answer);
  if (answer.defence === "clash") {
    const { attacker, defender } = card.clashWith(answer).scores;
    return {
      verdict: attackVerdict(winner === "attacker" ? "hit" : winner ? "clashWon" : "tie", attacker, defender),
      answer: t("FL.Combat.clashWith", { name: answer.title }),
      roll: rollFor(answer.actor, luaRollView(answer.use.roll)),
      amounts: [...facesOf(answer), t("FL.Combat.clashScores", { attacker, defender })],
    };
  }
  const rolled = answer.defence === "passive" ? undefined : luaRollView(answer.roll);
  return {
    verdict: attackVerdict(winner === "attacker" ? "hit" : "miss", luaScoreOf(card.use.roll).total, rolled?.total),
    answer: defenceLabel(answer.defence),
    roll: rolled && rollFor(answer.actor, rolled),
  };
}

/** L22: until the first answer, and after it for whoever has yet to choose. A GM chooses for the opponents. */
function isVeiled(card: LuaTechniqueCard): boolean {
  if (!card.veiled) return false;
  const bouts = boutsOf(card);
  const open = bouts.filter(({ waiting, answer }) => waiting || (answer && isRolling(answer.parent)));
  if (!open.length) return false;
  return (
    open.length === bouts.length ||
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
  const view = exchangeView(card, { veiled, detail: (bout) => detailOf(card, bout) });
  const rolled = veiled ? { lead: attackVerdict("attack") } : rolledView(card, view.rows.length > 0);
  const condition = conditionOf(use);
  return {
    ...view,
    ...rolled,
    lead: view.lead ?? rolled.lead,
    head: { img: img || actor.img, title, subtitle: actor.name },
    tags: tagsOf(card),
    veiled,
    // An opponent's text is on its sheet, which players cannot read.
    description: seesNumbersOf(actor) && description,
    condition: condition && conditionView(condition),
    canAddTargets: view.canAddTargets && (use.kind !== "effect" || use.hasCondition),
  };
}
