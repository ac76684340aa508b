import { hasSpentRound } from "../../data/actor/helping.ts";
import { sceneLabel } from "../../ui/scene-label.ts";
import { openScene } from "../../windows/scene.ts";
import type { Section } from "../base/section.ts";

/** R9, R12: what the scene means for whoever rolls from this sheet. `fl-scene-line` draws it. */
export const sceneSection: Section = {
  view: (actor) => ({ scene: sceneLabel(), roundSpent: hasSpentRound(actor) }),
  actions: ({ actor }) => ({ openScene, regainRound: () => actor.update({ system: { helpedIn: "" } }) }),
};
