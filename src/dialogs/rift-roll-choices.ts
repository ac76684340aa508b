import type { RiftFighterData } from "../data/actor/fighter.ts";
import { RiftCharacterData } from "../data/actor/rift-character.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { signed, t } from "../platform/i18n.ts";
import { asItIsNow, type PreparedRoll, type RollChoice } from "../rolls/rift-roll.ts";
import { rift } from "../rules/index.ts";
import { type Choice, choose, none, type Option, terms } from "../ui/choices.ts";
import { sumText } from "../ui/labels.ts";

/** What `fl-odds` shows: an exact chance from 0 to 1, and the key of its caption. */
export interface OddsView {
  chance: number;
  caption: string;
}

/** What `fl-rift-roll-choices` and `fl-roll-footer` show. */
export interface RiftChoicesView {
  draft: RollChoice;
  first: { choices: Choice[]; locked: boolean };
  second: { choices: Choice[]; locked: boolean };
  traits: Choice[] | null;
  edges: Choice[];
  imposedEdge: string | null;
  summary: string;
  addends: string;
}

const EDGE_ICONS = { disadvantage: "fa-angles-down", normal: "", advantage: "fa-angles-up" };

export function edgeOptions(): Option[] {
  return Object.entries(EDGE_ICONS).map(([id, icon]) => ({ id, icon, label: t(`FL.Edge.${id}`) }));
}

function slotOptions(roller: RiftFighterData): Option[] {
  if (!(roller instanceof RiftCharacterData)) {
    const icons = { [roller.specialty]: "fa-caret-up", [roller.weakness]: "fa-caret-down" };
    return terms("Attribute", [rift.FREE, ...rift.ATTRIBUTES]).map((option) => ({ ...option, icon: icons[option.id] }));
  }
  const values: Record<string, number> = roller.currentAttributes;
  return terms("Attribute", rift.ATTRIBUTES).map((option) => ({ ...option, detail: String(values[option.id]) }));
}

/** R10: a slot of the formula that is not *livre* is locked. */
export function riftChoicesView(
  fighter: RiftFighterData,
  draft: RollChoice,
  prepared: PreparedRoll,
  formula: rift.OpenPair,
): RiftChoicesView {
  const roller = asItIsNow(fighter);
  const flat = flatRollOf(prepared);
  const traits = (roller instanceof RiftCharacterData ? roller.traits : []).map(({ parent, bonus }) => ({
    id: parent.id ?? "",
    label: parent.name,
    detail: signed(bonus),
  }));
  const traitId = traits.some(({ id }) => id === draft.traitId) ? draft.traitId : "";
  return {
    draft,
    first: { choices: choose(slotOptions(roller), draft.first), locked: formula[0] !== rift.FREE },
    second: { choices: choose(slotOptions(roller), draft.second), locked: formula[1] !== rift.FREE },
    traits: traits.length ? choose([none(), ...traits], traitId) : null,
    edges: choose(edgeOptions(), draft.edge),
    imposedEdge:
      prepared.edge === draft.edge ? null : t("FL.Roll.imposedEdge", { edge: t(`FL.Edge.${prepared.edge}`) }),
    summary: `${rift.testDiceCount(flat)}d${prepared.dice.sides} ${signed(flat.bonus)}`,
    addends: sumText(prepared.addends),
  };
}
