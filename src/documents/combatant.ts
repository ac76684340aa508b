import { audienceOf } from "../cards/post.ts";
import { riftFighterOf } from "../data/actor/fighter.ts";
import { isHidden } from "../data/actor/secrets.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { withBonus } from "../platform/dice.ts";
import { gameOf } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { defaultChoice, prepareRoll } from "../rolls/rift-roll.ts";
import { dice, rift } from "../rules/index.ts";

export class SystemCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  /** R20: a test of the house rules' pair. L21: a plain die. */
  protected override _getInitiativeFormula(): string {
    const rules = houseRules();
    if (gameOf(this.actor?.type ?? "") === "lua") return dice.format(rules.lua.initiative);
    const fighter = riftFighterOf(this.actor);
    if (!fighter) return rift.testFormula({});
    const roll = flatRollOf(prepareRoll(fighter, defaultChoice(fighter, rift.checkPair(rules.rift.initiative))));
    return withBonus(rift.testFormula(roll), roll.bonus);
  }
}

/** Foundry's initiative message prints the formula, which holds a creature's bonus, and it names a hidden token. */
export function whisperCreatureInitiative(message: ChatMessage.Implementation): void {
  if (!foundry.utils.getProperty(message.flags, "core.initiativeRoll") || message.whisper.length) return;
  const actor = message.speakerActor;
  if (!actor || actor.hasPlayerOwner || !(riftFighterOf(actor) || isHidden(actor))) return;
  message.updateSource({ whisper: audienceOf("gm").whisper });
}
