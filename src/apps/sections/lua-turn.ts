import type { Section } from "./section.ts";

export const luaTurnSection: Section = { view: () => ({}) };
