import { rollRiftTest } from "../../actions/checks/rift-test.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { dataOf } from "../../data/data-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { rift } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { choose, none, rankLabel, ranks, terms } from "../../ui/choices.ts";
import { roleLabel, sumText } from "../../ui/labels.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { conditionsSection } from "../sections/conditions.ts";
import { riftCombatSection } from "../sections/rift-combat.ts";
import { sceneSection } from "../sections/scene.ts";

export class RiftCreatureSheet extends ActorSheetBody {
  protected override readonly tabIds = ["sheet", "notes"];
  protected override readonly sections = [sceneSection, riftCombatSection, conditionsSection];
  /** A new creature opens ready to be filled in. */
  protected override editing = !this.#creature.specialty && !this.#creature.weakness;

  get #creature(): RiftCreatureData {
    return dataOf(this.actor, RiftCreatureData);
  }

  protected override view(): object {
    const { rank, role, specialty, weakness, stats, vidaPool, creature } = this.#creature;
    const attributes = [none(), ...terms("Attribute", rift.ATTRIBUTES)];
    const bonuses = [
      { id: "normal", slot: rift.FREE, icon: "fa-dice" },
      { id: "strong", slot: specialty, icon: "fa-angles-up" },
      { id: "weak", slot: weakness, icon: "fa-angles-down" },
    ];
    return {
      rank: rankLabel(rank),
      role: roleLabel(role),
      vida: vidaPool,
      stats,
      ranks: choose(ranks({ partial: true }), rank),
      roles: choose(terms("Role", houseRules().rift.roles), role),
      specialties: choose(attributes, specialty),
      weaknesses: choose(attributes, weakness),
      bonuses: bonuses
        .filter(({ slot }) => slot)
        .map((bonus) => {
          const pair = rift.checkOpenPair([bonus.slot, rift.FREE]);
          const { total, addends } = rift.creatureSum(creature, pair, creature.rank, houseRules());
          return { ...bonus, total, sum: sumText(addends) };
        }),
    };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      // One click rolls. Shift asks first, the other way round from a character.
      rollBonus: (button, event) => {
        const [first, second] = rift.checkOpenPair([button.dataset.slot, rift.FREE]);
        return rollRiftTest(this.actor, { choice: { first, second }, skipDialog: !event.shiftKey });
      },
    };
  }
}
