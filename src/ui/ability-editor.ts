/**
 * The editor of an ability's usage and effects, shared by item sheets and the designer of free techniques. Its controls
 * are named `ability.<path>`, and whoever holds it stores the `Ability` that `editedAbility` gives.
 */
import { checkConditionSpec, checkDuration } from "../data/condition-spec.ts";
import type { GameId } from "../platform/game-choice.ts";
import { t } from "../platform/i18n.ts";
import { isOneOf, oneOf } from "../rules/common/check.ts";
import { htmlToText, textToHTML } from "../rules/common/html.ts";
import { abilities, durations, rift } from "../rules/index.ts";
import { abilitySentence } from "./ability-text.ts";
import { type Choice, choose, none, type Option, terms } from "./choices.ts";
import { CONDITION_BUTTONS, conditionEditor, type ConditionEditor, dieOptions } from "./condition-editor.ts";
import { durationEditor, type DurationEditor, type EditorButton, entriesOf } from "./condition-editor.ts";
import { rangeOptions } from "./ranges.ts";

type Ability = abilities.Ability;
type Effect = abilities.Effect;

const USE_ICONS = {
  attack: "fa-burst",
  action: "fa-wand-sparkles",
  stance: "fa-person-rays",
  passive: "fa-infinity",
  reaction: "fa-shield-halved",
};

const EFFECT_ICONS: Record<abilities.EffectType, string> = {
  damage: "fa-burst",
  healing: "fa-heart-pulse",
  energia: "fa-bolt",
  condition: "fa-hourglass-half",
  remove: "fa-eraser",
  reduction: "fa-shield-halved",
  summon: "fa-paw",
  clock: "fa-chart-pie",
  roll: "fa-dice",
};

export interface EditorOptions {
  gameId: GameId;
  /** Unique in the page, for the lists of names that it suggests. */
  id: string;
  /** Whether its first effect comes with what the item is, and so cannot be removed. */
  keepsFirst?: boolean;
  /** Dice to offer for its first damage or healing, or "". */
  suggestion?: string;
  /** Where a document stores the text of each effect's condition, for Foundry's editor. Without it, text is plain. */
  textPath?: (index: number) => string;
}

interface EffectEditor {
  effect: Effect;
  index: number;
  path: string;
  icon: string;
  removable: boolean;
  recipients: Choice[] | null;
  asksOnHit: boolean;
  formula: { caption: string; placeholder: string; required: boolean; mark: string } | null;
  suggestion: string;
  /** The names that a summon or a clock may have. */
  names: { id: string; known: string[] } | null;
  removed: string;
  text: string;
  textPath: string;
  lasting: DurationEditor | null;
  condition: ConditionEditor | null;
}

/** What `fl-ability-use`, `fl-ability-effects` and `fl-ability-limits` show. */
export interface AbilityEditor {
  name: string;
  uses: Choice[];
  effects: EffectEditor[];
  addable: Option[];
  sentence: string;
  flaws: string[];
  /** Each number that sets no limit is blank. */
  usage: Record<"range" | "area" | "uses" | "cooldown" | "threshold", string>;
  asksReach: boolean;
  asksLimits: boolean;
  ranges: Choice[] | null;
  areas: Choice[] | null;
  periods: Choice[];
  counters: Choice[];
  limits: typeof abilities.ABILITY_LIMITS & { range: number };
}

function knownNames(type: "summon" | "clock"): string[] {
  const fits = (actor: Actor.Implementation): boolean =>
    type === "clock" ? actor.type === "clock" : actor.type !== "clock" && actor.type !== "counter";
  return [...new Set(game.actors.contents.filter((actor) => actor.visible && fits(actor)).map(({ name }) => name))];
}

function effectEditor(ability: Ability, effect: Effect, index: number, options: EditorOptions): EffectEditor {
  const { gameId, id, keepsFirst = false, suggestion = "" } = options;
  const { type } = effect;
  const path = `ability.effects.${index}`;
  const passive = ability.activation === "passive";
  const ownRoll = abilities.ownRollEffect(ability.effects) !== undefined;
  const priced = abilities.pricedEffect(ability);
  // What a stance, a passive or a reaction gives its "targets" goes to its user, so only that name is offered.
  const hasTargets = abilities.reachesOthers({ ...ability, effects: [{ ...effect, to: "targets" }] });
  const offered = abilities.RECIPIENTS.filter((to) => hasTargets || to !== "targets");
  const to = effect.to === "targets" && !hasTargets ? "user" : effect.to;
  const choosesRecipients = abilities.hasRecipients(effect) && !(passive && to === "user");
  return {
    effect,
    index,
    path,
    icon: EFFECT_ICONS[type],
    removable: !(keepsFirst && index === 0),
    recipients: choosesRecipients ? choose(terms("Ability.To", offered), to) : null,
    asksOnHit: ability.attack && effect !== abilities.attackDamage(ability),
    formula:
      "formula" in effect
        ? {
            caption: `FL.Ability.Amount.${type}`,
            placeholder: type === "damage" ? t(`FL.Ability.NoDice.${gameId}`) : "1d4",
            // L15: the conversion from Energia to dice is ours.
            mark: effect === priced && priced.formula === suggestion && suggestion ? "H" : "",
            required: type !== "damage" || (gameId === "rift" && keepsFirst && index === 0),
          }
        : null,
    suggestion: effect === priced && priced.formula !== suggestion ? suggestion : "",
    names: type === "summon" || type === "clock" ? { id: `${id}-names-${index}`, known: knownNames(type) } : null,
    removed: effect.type === "remove" ? effect.names.join(", ") : "",
    text: effect.type === "condition" ? htmlToText(effect.condition.text) : "",
    textPath: options.textPath?.(index) ?? "",
    lasting: effect.type === "summon" ? durationEditor(effect.duration, `${path}.duration`) : null,
    condition:
      effect.type === "condition"
        ? conditionEditor(effect.condition, `${path}.condition`, gameId, { ownRoll, passive })
        : null,
  };
}

function addableTypes({ activation, effects }: Ability, gameId: GameId): abilities.EffectType[] {
  if (effects.length >= abilities.ABILITY_LIMITS.effects) return [];
  if (activation === "passive") return ["condition"];
  return abilities.EFFECT_TYPES.filter(
    (type) => (type !== "energia" || gameId === "lua") && (type !== "reduction" || activation === "reaction"),
  );
}

export function abilityEditor(ability: Ability, options: EditorOptions): AbilityEditor {
  const { name, attack, activation, range, area, uses, cooldown, recharge, threshold } = ability;
  const { gameId } = options;
  const useOptions = Object.entries(USE_ICONS).map(([id, icon]) => ({ id, icon, label: t(`FL.Ability.Use.${id}`) }));
  // Dungeon Rift names its ranges, while A Dança da Lua has plain metres. A spreadsheet can bring either to both.
  const named = (distance: string): Choice[] | null =>
    (distance ? /^\d+$/.test(distance) : gameId === "lua") ? null : choose([none(), ...rangeOptions()], distance);
  const shown = (limit: number): string => String(limit || "");
  return {
    name,
    uses: choose(useOptions, attack ? "attack" : activation),
    effects: ability.effects.map((effect, index) => effectEditor(ability, effect, index, options)),
    addable: addableTypes(ability, gameId).map((id) => ({
      id,
      icon: EFFECT_ICONS[id],
      label: t(`FL.Ability.Effect.${id}`),
    })),
    sentence: abilitySentence(ability),
    flaws: abilities.flawsOf(ability).map((flaw) => t(`FL.Error.${flaw}`)),
    usage: { range, area, uses: shown(uses), cooldown: shown(cooldown), threshold: shown(threshold) },
    // A field that does not suit the ability stays in sight while it holds something, so that it can be cleared.
    asksReach:
      activation === "action" || activation === "stance" || (activation === "passive" && Boolean(range || area)),
    asksLimits: activation !== "passive" || Boolean(uses || cooldown || recharge),
    ranges: named(range),
    areas: named(area),
    periods: choose(terms("Ability.Period", abilities.USE_PERIODS), ability.usesPer),
    counters: choose([{ ...none(), id: "0" }, ...dieOptions()], recharge),
    limits: { ...abilities.ABILITY_LIMITS, range: rift.MAX_RANGE },
  };
}

function newEffect(type: abilities.EffectType): Effect {
  const base = { to: "targets", onHit: true } as const;
  switch (type) {
    case "damage":
      return { type, ...base, formula: "1d4", hits: 1, drain: 0 };
    case "condition":
      return { type, ...base, condition: durations.conditionSpec() };
    case "remove":
      return { type, ...base, names: [] };
    case "summon":
      return { type, ...base, name: "", duration: { ...durations.DEFAULT_DURATION, type: "clock" } };
    case "clock":
      return { type, ...base, name: "", formula: "1" };
    default:
      return { type, ...base, formula: "1d4" };
  }
}

/** By their `data-action`. */
export const ABILITY_BUTTONS = {
  ...CONDITION_BUTTONS,
  addEffect: (list, { type }) => [...entriesOf(list), newEffect(oneOf(abilities.EFFECT_TYPES, type, "type"))],
  suggestDice: (_formula, { dice }) => dice,
} satisfies Record<string, EditorButton>;

/** An attack has damage, and damage with no dice of its own goes when the attack does. */
function withUse(ability: Ability, use: unknown): Ability {
  const attack = use === "attack";
  const isBare = (effect: Effect): boolean => effect.type === "damage" && !effect.formula;
  const effects = ability.effects.filter((effect) => attack || !isBare(effect));
  if (attack && !effects.some(({ type }) => type === "damage")) {
    effects.unshift({ type: "damage", to: "targets", onHit: true, formula: "", hits: 1, drain: 0 });
  }
  return { ...ability, attack, activation: isOneOf(abilities.ACTIVATIONS, use) ? use : "action", effects };
}

/** What a control's value is stored as, where that is not the value itself. */
function storedValue(path: string, typed: unknown, old: unknown): unknown {
  if (path.endsWith(".names")) return abilities.splitNames(String(typed));
  if (path.endsWith(".condition.text")) return textToHTML(String(typed), String(old));
  if (/^ability\.(range|area)$/.test(path)) return String(typed || "");
  return typed ?? 0;
}

/** The ability after the edits that are named `ability.…`. Throws the reason when it cannot stand. */
export function editedAbility(before: Ability, edits: Record<string, unknown>): Ability {
  const edited = { ability: structuredClone(before) };
  for (const [path, typed] of Object.entries(edits)) {
    if (path === "ability.use") edited.ability = withUse(edited.ability, typed);
    else if (isAbilityPath(path)) {
      foundry.utils.setProperty(edited, path, storedValue(path, typed, foundry.utils.getProperty(edited, path)));
    }
  }
  for (const effect of edited.ability.effects) {
    if (effect.type === "condition") checkConditionSpec(effect.condition, { ownRoll: true });
    if (effect.type === "summon") checkDuration(effect.duration);
  }
  abilities.checkAbility(edited.ability);
  return edited.ability;
}

export function isAbilityPath(name: string): boolean {
  return name.startsWith("ability.");
}
