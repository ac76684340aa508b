/**
 * Tells a player's edit of a technique from an old version of it. A copy remembers a digest of each value that its kit
 * gave it, and an imported technique those of all the values that it has had, for copies that remember none.
 */
import { derivedId } from "../../platform/ids.ts";
import { abilities } from "../../rules/index.ts";
import type { TechniqueData } from "./technique.ts";

type Technique = abilities.FullTechnique;

/** Fields that only make sense together are updated or kept together. */
const PARTS = [
  ["name"],
  ["classes"],
  ["kind", "skill", "mental"],
  ["origin"],
  ["tier"],
  ["density"],
  ["cost"],
  ["dice"],
  ["flat"],
  ["level", "maxLevel"],
  ["weapon"],
  ["condition"],
  ["description"],
] as const;

/** A copy that remembers nothing may be older than these fields, so their defaults are nobody's edit. */
const USAGE_PARTS = [
  ["activation"],
  ["range"],
  ["area"],
  ["uses", "usesPer"],
  ["cooldown", "recharge"],
  ["threshold"],
  ["to", "conditionTo", "conditionOnHit"],
  ["hits"],
  ["drain"],
  ["effects"],
] as const;

export type Part = readonly (keyof Technique)[];
const ALL_PARTS: readonly Part[] = [...PARTS, ...USAGE_PARTS];

/** A value with its keys in order and without its blanks, so that a new field with a blank default changes no digest. */
function canonical(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [key, canonical(inner)] as const);
  const filled = entries.filter(([, inner]) => inner !== undefined).sort(([a], [b]) => (a < b ? -1 : 1));
  return filled.length > 0 ? filled : undefined;
}

function textOf(technique: Technique, part: Part): string {
  return JSON.stringify(part.map((field) => canonical(technique[field])));
}

function digest(technique: Technique, part: Part): string {
  return derivedId(part.join(), textOf(technique, part)).slice(0, 8);
}

export function kitValuesOf(technique: Technique, parts = ALL_PARTS): string[] {
  return parts.map((part) => digest(technique, part));
}

/** The values that a kit is known to have given this copy. */
function givenValues(copy: TechniqueData, entry: TechniqueData | undefined): Set<string> {
  if (copy.kitValues.length > 0) return new Set(copy.kitValues);
  return new Set([...(entry?.kitValues ?? []), ...kitValuesOf(abilities.fullTechnique({}), USAGE_PARTS)]);
}

function differingParts(copy: Technique, entry: Technique | undefined): Part[] {
  return ALL_PARTS.filter((part) => !entry || textOf(copy, part) !== textOf(entry, part));
}

/** Whether anything in a copy is not as its kit gave it. `original` is what the kit would give now. */
export function isEdited(copy: TechniqueData, entry: TechniqueData | undefined, original = entry?.technique): boolean {
  const given = givenValues(copy, entry);
  return kitValuesOf(copy.technique, differingParts(copy.technique, original)).some((value) => !given.has(value));
}

export interface ChangedParts {
  /** The kit has changed these, and the copy still has an earlier version. */
  outdated: Part[];
  /** The kit has changed these, and so has the copy's owner. */
  edited: Part[];
}

export function changedParts(copy: TechniqueData, entry: TechniqueData): ChangedParts {
  const [held, current] = [copy.technique, entry.technique];
  const differing = differingParts(held, current);
  if (differing.length === 0) return { outdated: [], edited: [] };
  const given = givenValues(copy, entry);
  const outdated = differing.filter((part) => given.has(digest(held, part)));
  const isNews = (part: Part): boolean => !copy.kitValues.includes(digest(current, part));
  return { outdated, edited: differing.filter((part) => !outdated.includes(part) && isNews(part)) };
}

/** A technique with some of its parts taken from another. */
export function withParts(technique: Technique, from: Technique, parts: readonly Part[]): Technique {
  return { ...technique, ...Object.fromEntries(parts.flat().map((field) => [field, from[field]])) };
}
