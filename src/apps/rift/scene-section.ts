import { hasSpentRound } from "../../chat/tests/help-terms.ts";
import { sceneLabel } from "../../chat/views/scene.ts";
import type { Section } from "../sections/section.ts";
import { openScene } from "../tests/doors.ts";

/** R9, R12: what the scene means for whoever rolls from this sheet. `fl-scene-line` draws it. */
export const sceneSection: Section = {
  view: (actor) => ({ scene: sceneLabel(), roundSpent: hasSpentRound(actor) }),
  actions: ({ actor }) => ({ openScene, regainRound: () => actor.update({ system: { helpedIn: "" } }) }),
};
