import type { Section } from "./section.ts";

export const conditionsSection: Section = { view: () => ({}) };
