import { addAxis } from "../../actions/house-rules/add-axis.ts";
import { dataOf } from "../../data/data-of.ts";
import { type GearBonus, GearData } from "../../data/item/gear.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { lua, rift } from "../../rules/index.ts";
import { type Choice, choose, type Option, terms } from "../../ui/choices.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

/** An affinity only ever helps, so gear leaves out damage taken in the game that has them. */
const PLAIN_TARGETS = {
  lua: ["defesaTotal", "allTests", "damageDealt", "maxVida", "maxEnergia"],
  rift: ["damageTaken", "allTests", "damageDealt", "maxVida"],
};

const NEW_BONUS = { lua: { subject: "defesaTotal", floor: 1 }, rift: { subject: "damageTaken", floor: -1 } };

interface BonusFields {
  index: number;
  path: string;
  floor: number;
  subjects: Choice[];
  affinities: { place: number; path: string; axes: Choice[]; value: string; bonus: number }[];
}

interface GearView {
  bonuses: BonusFields[];
  hasAffinities: boolean;
}

function gearSheetView({ bonuses }: GearData, gameId: GameId): GearView {
  const axes = terms("Axis", houseRules().lua.axes);
  const keyed = (target: string, options: Option[]): Option[] =>
    options.map(({ id, label }) => ({ id: `${target}.${id}`, label: `${t(`FL.ModifierTarget.${target}`)}: ${label}` }));
  const subjects = [
    ...terms("ModifierTarget", PLAIN_TARGETS[gameId]),
    ...keyed("attribute", terms("Attribute", gameId === "lua" ? lua.ATTRIBUTES : rift.ATTRIBUTES)),
    ...keyed("skill", terms("Skill", gameId === "lua" ? lua.skills(houseRules()) : [])),
  ];
  return {
    hasAffinities: gameId === "lua",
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
        return this.#editBonuses((bonuses) => bonuses.push({ ...NEW_BONUS[this.theme], affinities: [] }));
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

  /** Gear with affinities belongs to A Dança da Lua, even in a world that plays the other game. */
  protected override get theme(): GameId {
    const hasAffinities = dataOf(this.item, GearData).bonuses.some(({ affinities }) => affinities.length > 0);
    return hasAffinities && !this.item.actor ? "lua" : super.theme;
  }

  protected override async view(): Promise<SheetView & GearView> {
    return { ...(await super.view()), ...gearSheetView(dataOf(this.item, GearData), this.theme) };
  }

  async #editBonuses(change: (bonuses: GearBonus[]) => unknown): Promise<void> {
    // The whole list is sent, so what was just typed in it must be stored first.
    await this.fields.settle();
    const { bonuses } = dataOf(this.item, GearData).toObject();
    change(bonuses);
    await this.item.update({ system: { bonuses } });
  }
}
