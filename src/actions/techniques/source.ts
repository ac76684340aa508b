import { conditionFields } from "../../data/item/technique.ts";
import { iconPath } from "../../platform/system.ts";
import { htmlToText, textToHTML } from "../../rules/common/html.ts";
import { abilities, type durations } from "../../rules/index.ts";

type Technique = abilities.FullTechnique;

const ICONS = {
  luta: iconPath("lua/sword-wound"),
  pontaria: iconPath("lua/broadhead-arrow"),
  magia: iconPath("lua/bolt-spell-cast"),
  mental: iconPath("lua/psychic-waves"),
  area: iconPath("lua/whirlwind"),
  hits: iconPath("lua/triple-scratches"),
  drain: iconPath("lua/vampire-dracula"),
  bleed: iconPath("lua/bleeding-wound"),
  stun: iconPath("lua/knocked-out-stars"),
  heal: iconPath("lua/healing"),
  regeneration: iconPath("lua/regeneration"),
  stance: iconPath("lua/sword-brandish"),
  passive: iconPath("lua/inner-self"),
  reaction: iconPath("lua/shield-reflect"),
  summon: iconPath("lua/wolf-howl"),
  remove: iconPath("lua/holy-water"),
  clock: iconPath("lua/sands-of-time"),
  energia: iconPath("lua/energise"),
  protection: iconPath("lua/magic-shield"),
  rally: iconPath("lua/rally-the-troops"),
  boon: iconPath("lua/embrassed-energy"),
  curse: iconPath("lua/cursed-star"),
  other: iconPath("lua/magic-swirl"),
};

function conditionsIn(technique: Technique): durations.ConditionSpec[] {
  return abilities
    .techniqueAbility(technique)
    .effects.flatMap((one) => (one.type === "condition" ? one.condition : []));
}

/** A picture for a technique that came without one, by the most telling thing that it does. */
export function iconFor(technique: Technique): string {
  const { attack, activation, area, effects } = abilities.techniqueAbility(technique);
  if (activation !== "action") return ICONS[activation];
  const has = (type: abilities.EffectType): boolean => effects.some((effect) => effect.type === type);
  const conditions = conditionsIn(technique);
  const vida = conditions.map(({ perTurn }) => perTurn.vida).find(Boolean) ?? "";
  const modifiers = conditions.flatMap((condition) => condition.modifiers);
  const helps = modifiers.filter(({ target, formula }) => formula.startsWith("-") === (target === "damageTaken"));
  const signs: [unknown, string][] = [
    [has("summon"), ICONS.summon],
    [attack && technique.drain > 0, ICONS.drain],
    [attack && technique.hits > 1, ICONS.hits],
    [conditions.some(({ forbids }) => forbids.length > 0), ICONS.stun],
    [vida.startsWith("-"), ICONS.bleed],
    [attack && area, ICONS.area],
    [technique.mental, ICONS.mental],
    [attack && technique.skill === "luta", ICONS.luta],
    [attack && technique.skill === "pontaria", ICONS.pontaria],
    [has("damage"), ICONS.magia],
    [vida, ICONS.regeneration],
    [technique.kind === "heal" || has("healing"), ICONS.heal],
    [has("remove"), ICONS.remove],
    [has("energia"), ICONS.energia],
    [has("clock"), ICONS.clock],
    [effects.some(({ to }) => to === "allies"), ICONS.rally],
    [helps.some(({ target }) => target === "damageTaken" || target === "defesaTotal"), ICONS.protection],
    [helps.length, ICONS.boon],
    [modifiers.length, ICONS.curse],
  ];
  return signs.find(([applies]) => applies)?.[1] ?? ICONS.other;
}

/** Whether a picture is one of those that `iconFor` gives, and so was not picked by anyone. */
export function isAutomaticIcon(img: string | null): boolean {
  return Object.values(ICONS).some((icon) => icon === img);
}

/** Every field of a technique's `system`, so that an update with it leaves nothing of the old one. */
export function systemOf({ name: _name, skill, condition, ...fields }: Technique): object {
  return { ...fields, skill: skill || "luta", ...conditionFields(condition) };
}

/** The item that holds a technique. */
export function sourceOf(fields: Partial<Technique>, system: object = {}): Item.CreateData {
  const technique = abilities.fullTechnique(fields);
  const { name } = technique;
  return { type: "technique", name, img: iconFor(technique), system: { ...systemOf(technique), ...system } };
}

/** Converts a technique's description and the texts of its conditions, each with the text that it replaces. */
function convertTexts(
  technique: Technique,
  convert: (text: string, old?: string) => string,
  old?: Technique,
): Technique {
  const oldTexts = new Map(old && conditionsIn(old).map(({ name, text }) => [name, text]));
  const converted = (
    condition: durations.ConditionSpec,
    oldText = oldTexts.get(condition.name),
  ): durations.ConditionSpec => ({
    ...condition,
    text: convert(condition.text, oldText),
  });
  return {
    ...technique,
    description: convert(technique.description, old?.description),
    condition: technique.condition && converted(technique.condition, old?.condition?.text),
    effects: technique.effects.map((one) =>
      one.type === "condition" ? { ...one, condition: converted(one.condition) } : one,
    ),
  };
}

/** A technique as a spreadsheet holds it. */
export function asPlainText(technique: Technique): Technique {
  return convertTexts(technique, htmlToText);
}

/** A technique as an item stores it. Where the words are those of `stored`, its formatting is kept. */
export function asRichText(technique: Technique, stored?: Technique): Technique {
  return convertTexts(technique, textToHTML, stored);
}
