import { rollRiftTest, rollTrait } from "../../actions/checks/rift-test.ts";
import { createCharacter } from "../../actions/rift/create-character.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { rift } from "../../rules/index.ts";
import { sumText } from "../../ui/labels.ts";
import { ATTRIBUTE_ICONS } from "../../ui/rift-icons.ts";
import { part, sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { ADVANCEMENT_ACTIONS, advancementView, type AdvancementView } from "../sections/advancement.ts";
import { tabs } from "./fighter.ts";
import { RiftBaseSheet, type RiftView } from "./rift-base.ts";

interface AttributeTile {
  id: rift.Attribute;
  icon: string;
  /** The stored value, before Active Effects. */
  base: number;
  total: number;
  /** How the total adds up, when something changes it. */
  sum: string | null;
  picked: boolean;
  /** The roll that dragging the tile to the hotbar makes. */
  formula: string;
}

interface RiftCharacterView extends RiftView, AdvancementView {
  defaultVida: number;
  isBlank: boolean;
  guide: string[];
  picked: string | null;
  attributes: AttributeTile[];
  traits: { id: string | null; name: string; img: string | null; bonus: number }[];
}

export class RiftCharacterSheet extends RiftBaseSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 620, height: 700 },
    actions: {
      ...ADVANCEMENT_ACTIONS,
      ...sheetActions<RiftCharacterSheet>({
        pickAttribute(event, { dataset }) {
          return this.#pick(rift.checkAttribute(dataset.attribute), this.skipsDialog(event));
        },
        clearPick() {
          return this.#setPicked(null);
        },
        rollTrait(event, target) {
          return rollTrait(this.itemOf(target), { skipDialog: this.skipsDialog(event) });
        },
        create() {
          return createCharacter(this.fighter);
        },
      }),
    },
  };
  static override PARTS = {
    header: part("actor/rift-header"),
    tabs: part("actor/tabs"),
    sheet: part("actor/rift-character"),
    history: part("actor/rift-history"),
    inventory: part("actor/inventory"),
    notes: part("actor/notes"),
  };
  static override TABS = tabs("sheet", "inventory", "history", "notes");

  protected readonly itemTypes = ["trait", "riftWeapon", "riftAbility"];
  /** The first of the two attributes that start a test. */
  #picked: rift.Attribute | null = null;

  protected get fighter(): RiftCharacterData {
    return dataOf(this.actor, RiftCharacterData);
  }

  protected skipsDialog({ shiftKey }: MouseEvent): boolean {
    return shiftKey;
  }

  protected override async view(): Promise<RiftCharacterView> {
    const character = this.fighter;
    return {
      ...(await super.view()),
      ...advancementView(character),
      defaultVida: houseRules().rift.creation.vida,
      isBlank: Object.values(character.attributes).every((value) => value === 0),
      guide: this.#guide(),
      picked: this.#picked && t(`FL.Attribute.${this.#picked}`),
      attributes: rift.ATTRIBUTES.map((id) => {
        const { total, addends } = character.attributeSum(id);
        const sum = addends.length > 1 ? sumText(addends) : null;
        return {
          id,
          icon: ATTRIBUTE_ICONS[id],
          base: character._source.attributes[id],
          total,
          sum,
          picked: id === this.#picked,
          formula: this.#picked ? `${this.#picked} ${id}` : `${id} ${rift.FREE}`,
        };
      }),
      traits: character.traits.map(({ parent: { id, name, img }, bonus }) => ({ id, name, img, bonus })),
    };
  }

  /** R3: what a starting character still lacks. It guides, and never blocks. */
  #guide(): string[] {
    const { attributes, traits, playedRank } = this.fighter;
    if (rift.rankGap(playedRank, houseRules().rift.creation.rank, houseRules()) > 0) return [];
    const { unplaced, traitsLeft } = rift.creationGuide({ attributes, traits: traits.length }, houseRules());
    return [
      ...(unplaced.length ? [t("FL.Rift.Creation.unplaced", { values: unplaced.join(", ") })] : []),
      ...(traitsLeft > 0 ? [t("FL.Rift.Creation.traitsLeft", { count: traitsLeft })] : []),
    ];
  }

  async #setPicked(attribute: rift.Attribute | null): Promise<void> {
    this.#picked = attribute;
    await this.render();
  }

  async #pick(second: rift.Attribute, skipDialog: boolean): Promise<void> {
    const first = this.#picked;
    await this.#setPicked(first ? null : second);
    if (first) await rollRiftTest(this.actor, { choice: { first, second }, skipDialog });
  }
}
