import { rollRiftTest } from "../../actions/checks/rift-test.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { dataOf } from "../../data/data-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { rift } from "../../rules/index.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { roleLabel, sumText } from "../../ui/labels.ts";
import { part, sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { RiftBaseSheet, type RiftView } from "./rift-base.ts";

interface RiftCreatureView extends RiftView {
  role: string;
  stats: RiftCreatureData["stats"];
  roles: Choice[];
  specialties: Choice[];
  weaknesses: Choice[];
  bonuses: { id: string; slot: string; icon: string; total: number; sum: string }[];
}

export class RiftCreatureSheet extends RiftBaseSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 540, height: 580 },
    actions: sheetActions<RiftCreatureSheet>({
      rollBonus(event, { dataset }) {
        const [first, second] = rift.checkOpenPair([dataset.slot, rift.FREE]);
        return rollRiftTest(this.actor, { choice: { first, second }, skipDialog: this.skipsDialog(event) });
      },
    }),
  };
  static override PARTS = {
    header: part("actor/rift-header"),
    tabs: part("actor/tabs"),
    sheet: part("actor/rift-creature"),
    inventory: part("actor/inventory"),
    notes: part("actor/notes"),
  };

  protected readonly itemTypes = ["riftWeapon", "riftAbility"];
  /** A new creature opens ready to be filled in. */
  protected override editing = !this.fighter.specialty && !this.fighter.weakness;

  protected get fighter(): RiftCreatureData {
    return dataOf(this.actor, RiftCreatureData);
  }

  /** A creature rolls in one click and Shift asks first, the other way round from a character. */
  protected skipsDialog({ shiftKey }: MouseEvent): boolean {
    return !shiftKey;
  }

  protected override async view(): Promise<RiftCreatureView> {
    const { role, specialty, weakness, stats, creature } = this.fighter;
    const attributes = [none(), ...terms("Attribute", rift.ATTRIBUTES)];
    const bonuses = [
      { id: "normal", slot: rift.FREE, icon: "fa-dice" },
      { id: "strong", slot: specialty, icon: "fa-angles-up" },
      { id: "weak", slot: weakness, icon: "fa-angles-down" },
    ];
    return {
      ...(await super.view()),
      role: roleLabel(role),
      stats,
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
}
