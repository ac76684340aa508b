import { hasSkull } from "../data/actor/defeat.ts";
import { riftFighterOf } from "../data/actor/fighter.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { withBonus } from "../platform/dice.ts";
import { gameOf } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { defaultChoice, prepareRoll } from "../rolls/rift-roll.ts";
import { dice, rift } from "../rules/index.ts";

export class SystemCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  /** The tracker's button also sets the actor's skull. This does the same for a macro that sets only `defeated`. */
  protected override async _preUpdate(
    changes: Combatant.UpdateData,
    options: Combatant.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const [{ actor }, { defeated }] = [this, changes];
    if (!actor || typeof defeated !== "boolean" || defeated === this.defeated || defeated === hasSkull(actor))
      return true;
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
    return hasSkull(actor) === defeated;
  }

  /** R20: a test of the house rules' pair. L21: a plain die. */
  protected override _getInitiativeFormula(): string {
    const rules = houseRules();
    if (gameOf(this.actor?.type ?? "") === "lua") return dice.format(rules.lua.initiative);
    const fighter = riftFighterOf(this.actor);
    if (!fighter) return rift.testFormula({}, rules);
    const roll = flatRollOf(prepareRoll(fighter, defaultChoice(fighter, rift.checkPair(rules.rift.initiative))));
    return withBonus(rift.testFormula(roll), roll.bonus);
  }
}
