import type { Section } from "./section.ts";

export const techniquesSection: Section = { view: () => ({}) };
