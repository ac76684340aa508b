import { addAxis } from "../../actions/house-rules/add-axis.ts";
import { dataOf } from "../../data/data-of.ts";
import { type GearBonus, GearData } from "../../data/item/gear.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";
import { type Choice, choose, type Option, terms } from "../../ui/choices.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

/** An affinity only ever helps, so gear leaves out damage taken. This game has no Vantagem. */
const PLAIN_TARGETS = ["defesaTotal", "allTests", "damageDealt", "maxVida", "maxEnergia"];

interface BonusFields {
  index: number;
  path: string;
  floor: number;
  subjects: Choice[];
  affinities: { place: number; path: string; axes: Choice[]; value: string; bonus: number }[];
}

interface GearView {
  bonuses: BonusFields[];
}

function gearSheetView({ bonuses }: GearData): GearView {
  const axes = terms("Axis", houseRules().lua.axes);
  const keyed = (target: string, options: Option[]): Option[] =>
    options.map(({ id, label }) => ({ id: `${target}.${id}`, label: `${t(`FL.ModifierTarget.${target}`)}: ${label}` }));
  const subjects = [
    ...terms("ModifierTarget", PLAIN_TARGETS),
    ...keyed("attribute", terms("Attribute", lua.ATTRIBUTES)),
    ...keyed("skill", terms("Skill", lua.skills(houseRules()))),
  ];
  return {
    bonuses: bonuses.map(({ subject, floor, affinities }, index) => ({
      index,
      path: `system.bonuses.${index}`,
      floor,
      subjects: choose(subjects, subject),
      affinities: affinities.map((affinity, place) => ({
        ...affinity,
        place,
        path: `system.bonuses.${index}.affinities.${place}`,
        axes: choose(axes, affinity.axis),
      })),
    })),
  };
}

export class GearSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 500 },
    actions: sheetActions<GearSheet>({
      addBonus() {
        return this.#editBonuses((bonuses) => bonuses.push({ subject: "defesaTotal", floor: 1, affinities: [] }));
      },
      removeBonus(_event, { dataset }) {
        return this.#editBonuses((bonuses) => bonuses.splice(Number(dataset.bonus), 1));
      },
      addAffinity(_event, { dataset }) {
        const affinity = { axis: "classe", value: "", bonus: 1 };
        return this.#editBonuses((bonuses) => bonuses[Number(dataset.bonus)]?.affinities.push(affinity));
      },
      removeAffinity(_event, { dataset: { bonus, affinity } }) {
        return this.#editBonuses((bonuses) => bonuses[Number(bonus)]?.affinities.splice(Number(affinity), 1));
      },
      addAxis: () => addAxis(),
    }),
  };
  static override PARTS = {
    header: part("item/header"),
    details: part("item/gear"),
    description: part("description"),
  };

  protected override async view(): Promise<SheetView & GearView> {
    return { ...(await super.view()), ...gearSheetView(dataOf(this.item, GearData)) };
  }

  async #editBonuses(change: (bonuses: GearBonus[]) => unknown): Promise<void> {
    // The whole list is sent, so what was just typed in it must be stored first.
    await this.fields.settle();
    const { bonuses } = dataOf(this.item, GearData).toObject();
    change(bonuses);
    await this.item.update({ system: { bonuses } });
  }
}
