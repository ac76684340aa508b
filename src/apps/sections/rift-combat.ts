import type { Section } from "./section.ts";

export const riftCombatSection: Section = { view: () => ({}) };
