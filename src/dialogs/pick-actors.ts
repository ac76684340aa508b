import type { FighterData } from "../data/actor/fighter.ts";
import { knowledgeOf } from "../data/actor/secrets.ts";
import { byName, t } from "../platform/i18n.ts";
import { findActor, targetedTokens } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { type Candidate, distanceTo, targetOf } from "../rolls/targets.ts";
import { Prompt } from "../ui/prompt.ts";
import { lengthLabel } from "../ui/range-tag.ts";

interface Setup {
  /** Names the window and its button, under `FL.ActionCard.Pick`. */
  purpose: "aim" | "addTargets" | "rest";
  /** Distances are measured from this one. */
  source?: FighterData;
  /** By default, those targeted on the canvas. */
  preselect?: (candidate: Candidate) => boolean;
}

interface PickView {
  rows: { place: number; name: string; img: string; away: string; chosen: boolean }[];
  accept: string;
}

/** False for one that was hidden or deleted after the dialog opened. */
function isStillHere({ fighter: { parent: actor } }: Candidate): boolean {
  return findActor(actor.uuid) !== null && knowledgeOf(actor) !== "nothing";
}

function distanceOf({ token }: Candidate, { source }: Setup): number | null {
  return source ? distanceTo(source, token) : null;
}

class PickPrompt extends Prompt<{ chosen: boolean[] }> {
  static override DEFAULT_OPTIONS = { classes: ["fl-pick"], position: { width: 340 } };
  static override PARTS = { main: { template: templatePath("dialogs/pick-actors") } };

  constructor(
    private readonly candidates: Candidate[],
    private readonly setup: Setup,
  ) {
    super({ chosen: candidates.map(setup.preselect ?? isTargeted) });
  }

  override get title(): string {
    return t(`FL.ActionCard.Pick.${this.setup.purpose}.title`);
  }

  get picked(): Candidate[] {
    return this.candidates.filter((candidate, place) => this.draft.chosen[place] && isStillHere(candidate));
  }

  protected view(): PickView {
    const { purpose } = this.setup;
    const rows = this.candidates.flatMap((candidate, place) => {
      if (!isStillHere(candidate)) return [];
      const { name, img, scale } = targetOf(candidate);
      const distance = distanceOf(candidate, this.setup);
      return {
        place,
        name,
        img,
        away: distance ? lengthLabel(distance, scale) : "",
        chosen: Boolean(this.draft.chosen[place]),
      };
    });
    const isUnaimed = purpose === "aim" && !this.picked.length;
    return { rows, accept: t(`FL.ActionCard.Pick.${purpose}.${isUnaimed ? "nobody" : "accept"}`) };
  }

  protected override checkComplete(): void {
    const mayBeNobody = this.setup.purpose === "aim";
    if (!mayBeNobody && !this.picked.length) throw new Refusal("FL.ActionCard.Refusal.pickOne");
  }
}

function isTargeted({ token }: Candidate): boolean {
  return targetedTokens().some((targeted) => targeted === token);
}

/** Asks for some of these actors, listed nearest first. Resolves to null if the user backs out. */
export async function pickActors(candidates: Candidate[], setup: Setup): Promise<Candidate[] | null> {
  if (!candidates.length) throw new Refusal("FL.ActionCard.Refusal.nobody");
  const nearestFirst = candidates
    .map((candidate) => ({ candidate, name: targetOf(candidate).name, distance: distanceOf(candidate, setup) }))
    .sort((a, b) => (a.distance ?? Infinity) - (b.distance ?? Infinity) || byName(a, b))
    .map(({ candidate }) => candidate);
  const prompt = new PickPrompt(nearestFirst, setup);
  return (await prompt.ask()) && prompt.picked;
}
