import type { FighterData } from "../data/actor/fighter.ts";
import type { Scale } from "../platform/grid.ts";
import { byName, t } from "../platform/i18n.ts";
import { targetedTokens } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { type Candidate, distanceTo, targetOf } from "../rolls/targets.ts";
import { Prompt } from "../ui/prompt.ts";
import { lengthLabel } from "../ui/range-tag.ts";

interface Setup {
  /** Names the window and its button, under `FL.Exchange.Pick`. */
  purpose: "aim" | "addTargets" | "rest";
  /** Distances are measured from this one. */
  source?: FighterData;
  /** By default, those targeted on the canvas. */
  preselect?: (candidate: Candidate) => boolean;
}

interface Row {
  name: string;
  img: string;
  distance: number | null;
  scale: Scale;
}

interface PickView {
  rows: (Row & { away: string | 0 | null; chosen: boolean | undefined })[];
  accept: string;
}

class PickPrompt extends Prompt<{ chosen: boolean[] }> {
  static override DEFAULT_OPTIONS = { classes: ["fl-pick"], position: { width: 340 } };
  static override PARTS = { main: { template: templatePath("dialogs/pick-actors") } };

  constructor(
    chosen: boolean[],
    private readonly rows: Row[],
    private readonly purpose: string,
  ) {
    super({ chosen });
  }

  override get title(): string {
    return t(`FL.Exchange.Pick.${this.purpose}.title`);
  }

  protected view(): PickView {
    const rows = this.rows.map((row, index) => ({
      ...row,
      away: row.distance && lengthLabel(row.distance, row.scale),
      chosen: this.draft.chosen[index],
    }));
    const isUnaimed = this.purpose === "aim" && !this.draft.chosen.includes(true);
    return { rows, accept: t(`FL.Exchange.Pick.${this.purpose}.${isUnaimed ? "nobody" : "accept"}`) };
  }

  protected override checkComplete(): void {
    const mayBeNobody = this.purpose === "aim";
    if (!mayBeNobody && !this.draft.chosen.includes(true)) throw new Refusal("FL.Exchange.Refusal.pickOne");
  }
}

function isTargeted({ token }: Candidate): boolean {
  return targetedTokens().some((targeted) => targeted === token);
}

/** Asks for some of these actors, listed nearest first. Resolves to null if the user backs out. */
export async function pickActors(
  candidates: Candidate[],
  { purpose, source, preselect = isTargeted }: Setup,
): Promise<Candidate[] | null> {
  if (!candidates.length) throw new Refusal("FL.Exchange.Refusal.nobody");
  const rows = candidates
    .map((candidate) => ({
      ...targetOf(candidate),
      candidate,
      distance: source ? distanceTo(source, candidate.token) : null,
    }))
    .sort((a, b) => (a.distance ?? Infinity) - (b.distance ?? Infinity) || byName(a, b));
  const start = rows.map(({ candidate }) => preselect(candidate));
  const draft = await new PickPrompt(start, rows, purpose).ask();
  return draft && rows.filter((_, index) => draft.chosen[index]).map(({ candidate }) => candidate);
}
