/** Options for `fl-select` and `fl-chips`. */
import { refTo } from "../data/message/card.ts";
import { houseRules } from "../platform/house-rules.ts";
import { t, termLabel } from "../platform/i18n.ts";
import { type house, rift } from "../rules/index.ts";

export interface Option {
  id: string;
  label: string;
  /** A Font Awesome class. */
  icon?: string;
  detail?: string;
}

export type Choice = Option & { chosen: boolean };

/** Marks the chosen option. A stored value that is no longer listed stays on offer, so that nothing erases it. */
export function choose(options: readonly Option[], chosen: string | number): Choice[] {
  const id = String(chosen);
  const unlisted =
    id && !options.some((option) => option.id === id) ? [{ id, label: t("FL.Common.unlisted", { id }) }] : [];
  return [...options, ...unlisted].map((option) => ({ ...option, chosen: option.id === id }));
}

export function none(labelKey = "FL.Common.none"): Option {
  return { id: "", label: t(labelKey) };
}

/** Options labelled by `FL.<group>.<id>`, from ids or from a house-rules list. */
export function terms(group: string, entries: readonly (string | house.Entry)[]): Option[] {
  return entries
    .map((entry): house.Entry => (typeof entry === "string" ? { id: entry } : entry))
    .map(({ id, label }) => ({ id, label: termLabel(group, id, label) }));
}

/** R2: the ladder, with the partial Ranks if asked. */
export function ranks({ partial = false } = {}): Option[] {
  const signs = partial ? ["-", "", "+"] : [""];
  return houseRules().rift.ranks.flatMap(({ id }) =>
    signs.map((sign) => ({ id: id + sign, label: rankLabel(id + sign) })),
  );
}

export function rankLabel(rank: string): string {
  return rift.findRank(rank, houseRules())?.label ?? rank;
}

/** Tokens that share a name are numbered. */
export function actorOptions(actors: Actor.Implementation[]): Option[] {
  const refs = actors.map(refTo);
  return refs.map((ref) => {
    const namesakes = refs.filter(({ name }) => name === ref.name);
    return { id: ref.uuid, label: namesakes.length > 1 ? `${ref.name} (${namesakes.indexOf(ref) + 1})` : ref.name };
  });
}
