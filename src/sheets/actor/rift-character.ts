import { rollRiftTest, rollTrait } from "../../actions/checks/rift-test.ts";
import { createCharacter } from "../../actions/rift/create-character.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { rift } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { choose, rankLabel, ranks } from "../../ui/choices.ts";
import { sumText } from "../../ui/labels.ts";
import { ATTRIBUTE_ICONS } from "../../ui/rift-icons.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { conditionsSection } from "../sections/conditions.ts";
import { riftCombatSection } from "../sections/rift-combat.ts";
import { sceneSection } from "../sections/scene.ts";

export class RiftCharacterSheet extends ActorSheetBody {
  protected override readonly tabIds = ["sheet", "notes"];
  protected override readonly sections = [sceneSection, riftCombatSection, conditionsSection];
  protected override readonly itemTypes = ["trait", "riftWeapon"];
  /** The first of the two attributes that start a test. */
  #picked: rift.Attribute | null = null;

  get #character(): RiftCharacterData {
    return dataOf(this.actor, RiftCharacterData);
  }

  protected override view(): object {
    const character = this.#character;
    const rank = character.rank || character.playedRank;
    return {
      rank: rankLabel(rank),
      ranks: choose(ranks({ partial: true }), rank),
      vida: character.vidaPool,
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
          base: character.attributes[id],
          total,
          sum,
          picked: id === this.#picked,
          formula: this.#picked ? `${this.#picked} ${id}` : `${id} ${rift.FREE}`,
        };
      }),
      traits: character.traits.map(({ parent: { id, name, img }, bonus }) => ({ id, name, img, bonus })),
    };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      pickAttribute: (button, event) => this.#pick(rift.checkAttribute(button.dataset.attribute), event.shiftKey),
      clearPick: () => this.#setPicked(null),
      rollTrait: (button, event) => rollTrait(this.itemOf(button), { skipDialog: event.shiftKey }),
      create: () => createCharacter(this.#character),
    };
  }

  /** R3: what a starting character still lacks. It guides, and never blocks. */
  #guide(): string[] {
    const { attributes, traits, playedRank } = this.#character;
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
