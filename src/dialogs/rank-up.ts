import { requireGrant, stillAtRank } from "../data/actor/character.ts";
import type { RiftCharacterData } from "../data/actor/rift-character.ts";
import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { signed, t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { weaponsOf } from "../rolls/rift-weapons.ts";
import { type house, rift } from "../rules/index.ts";
import { type Choice, choose, rankLabel } from "../ui/choices.ts";
import { Prompt } from "../ui/prompt.ts";
import { ATTRIBUTE_ICONS } from "../ui/rift-icons.ts";

/** Where each point goes: an attribute's id or a Traço's. A new Traço has its id already, so that it can take one. */
export interface RankUpChoices {
  attributes: string[];
  traits: string[];
  newTraits: { id: string; name: string }[];
}

/** What the user has changed, by the point's number. Any other point follows our suggestion. */
type RankUpDraft = Record<keyof RankUpChoices, Record<number, string>>;

interface RankUpView {
  name: string;
  from: string;
  to: string;
  /** What comes with no choice. */
  gains: { label: string; before: string; after: string }[];
  attributes: { field: string; choices: Choice[] }[];
  traits: { field: string; choices: Choice[] }[];
  newTraits: { field: string; value: string }[];
  newTraitBonus: string;
  lacksTrait: boolean;
}

const times = <Value>(length: number, make: (place: number) => Value): Value[] =>
  Array.from({ length }, (_, place) => make(place));

/** R3: shows what a Rank-up gives, and asks where its points go. */
export class RankUpPrompt extends Prompt<RankUpDraft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-rank-up"], position: { width: 600 } };
  static override PARTS = { main: { template: templatePath("dialogs/rank-up") } };

  readonly #actor: Actor.Implementation;
  readonly #from: string;
  readonly #newIds: string[] = [];

  constructor({ parent: actor, playedRank }: RiftCharacterData) {
    const title = t("FL.Advance.rift.title", { name: actor.name });
    super({ attributes: {}, traits: {}, newTraits: {} }, { window: { title } });
    this.#actor = actor;
    this.#from = playedRank;
  }

  protected override get theme(): GameId {
    return "rift";
  }

  /** Throws once the Rank-up has been withdrawn or taken elsewhere, which closes the dialog with that reason. */
  get #character(): RiftCharacterData {
    return requireGrant(stillAtRank(this.#from, this.#actor));
  }

  get #gains(): house.RankGains {
    return rift.nextGains(this.#character.takenRankUps.length, 1, houseRules());
  }

  get #newTraits(): RankUpChoices["newTraits"] {
    return times(this.#gains.newTraits, (place) => ({
      id: (this.#newIds[place] ??= foundry.utils.randomID()),
      name: this.draft.newTraits[place]?.trim() || t("FL.Advance.rift.newTrait"),
    }));
  }

  /** The Traços that can take a point, best first. */
  get #traits(): { id: string; name: string; bonus: number }[] {
    const owned = this.#character.traits.map(({ parent: { id, name }, bonus }) => ({ id: id ?? "", name, bonus }));
    const added = this.#newTraits.map((trait) => ({ ...trait, bonus: houseRules().rift.creation.traitBonus }));
    return [...owned, ...added].sort((a, b) => b.bonus - a.bonus);
  }

  #suggestedAttribute(place: number): string {
    const character = this.#character;
    const weapons = weaponsOf(character).flatMap(({ kind, attributes }) =>
      kind === "weapon" ? { pair: attributes } : [],
    );
    const own = { attributes: character._source.attributes, weapons };
    const [before, after] = [rift.suggestAttributes(own, place), rift.suggestAttributes(own, place + 1)];
    return rift.ATTRIBUTES.find((id) => after[id] > before[id]) ?? "";
  }

  /** The choices as they stand, for the gains and the Traços that there are now. */
  get choices(): RankUpChoices {
    const { attributePoints, traitPoints } = this.#gains;
    const ids = this.#traits.map(({ id }) => id);
    return {
      attributes: times(attributePoints, (place) => this.draft.attributes[place] ?? this.#suggestedAttribute(place)),
      traits: times(traitPoints, (place) => ids.find((id) => id === this.draft.traits[place]) ?? ids[0] ?? []).flat(),
      newTraits: this.#newTraits,
    };
  }

  protected view(): RankUpView {
    const [character, gains, { attributes, traits, newTraits }] = [this.#character, this.#gains, this.choices];
    const { damage } = rift.totalGains(character.takenRankUps.length, houseRules());
    const vida = character.maxVida.total;
    const raised = (value: number, picks: string[], id: string, place: number): number =>
      value + picks.slice(0, place + 1).filter((pick) => pick === id).length;
    const attributeChoices = (chosen: string, place: number): Choice[] =>
      choose(
        rift.ATTRIBUTES.map((id) => ({
          id,
          label: t(`FL.Attribute.${id}`),
          icon: ATTRIBUTE_ICONS[id],
          detail: String(raised(character._source.attributes[id], attributes, id, place)),
        })),
        chosen,
      );
    const traitChoices = (chosen: string, place: number): Choice[] =>
      choose(
        this.#traits.map(({ id, name, bonus }) => ({
          id,
          label: name,
          detail: signed(raised(bonus, traits, id, place)),
        })),
        chosen,
      );
    return {
      name: this.#actor.name,
      from: rankLabel(character.playedRank),
      to: rankLabel(character.stepName(character.step + 1)),
      gains: [
        { label: "FL.Resource.maxVida", before: String(vida), after: String(vida + gains.vida) },
        { label: "FL.Rift.damage", before: signed(damage), after: signed(damage + gains.damage) },
      ].filter(({ before, after }) => before !== after),
      attributes: attributes.map((id, place) => ({
        field: `attributes.${place}`,
        choices: attributeChoices(id, place),
      })),
      traits: traits.map((id, place) => ({ field: `traits.${place}`, choices: traitChoices(id, place) })),
      newTraits: newTraits.map((_, place) => ({
        field: `newTraits.${place}`,
        value: this.draft.newTraits[place] ?? "",
      })),
      newTraitBonus: signed(houseRules().rift.creation.traitBonus),
      lacksTrait: traits.length < gains.traitPoints,
    };
  }
}
