import { knownActors } from "../../cards/candidates.ts";
import { likelyRoller, opposing } from "../../cards/request-odds.ts";
import { clockOf } from "../../data/actor/clock.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { chatMode } from "../../platform/version.ts";
import { formulaOf, type TestGame } from "../../rolls/test-game.ts";
import { durations, type rift } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { actorOptions, type Choice, choose, none, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { Prompt } from "../../ui/prompt.ts";
import { edgeOptions, type OddsView } from "../rift-roll-choices.ts";
import {
  actorChoices,
  challengeView,
  type ChallengeView,
  clockLinksView,
  formulaView,
  rivalView,
  type RivalView,
  type SelectView,
  shownLinks,
  type TestTerms,
  withOneChallenge,
} from "./parts.ts";

export interface RequestDraft extends TestTerms {
  kind: "simple" | "extended" | "opposed";
  /** For each candidate, whether they are asked to roll. */
  asks: boolean[];
  first: string;
  second: string;
  edge: rift.Edge;
  /** The size of an extended test's new clock. */
  size: number;
  /** The UUID of an opposed test's active side. */
  active: string;
}

interface RequestSetup {
  rules: TestGame;
  candidates: Actor.Implementation[];
  /** R19: the targeted creature. */
  target: Actor.Implementation | null;
}

interface RollersView {
  candidates: { place: number; name?: string; chosen?: boolean; difficulty: string }[];
  challenge: ChallengeView;
  edges: Choice[] | null;
  clockLinks: SelectView[];
  sizes: { min: number; max: number } | null;
  /** A public clock would give away the result of a private test. */
  hasPublicClock: boolean;
}

interface SidesView {
  actives: Choice[];
  rival: RivalView;
  odds?: OddsView;
}

type RequestDialogView = (RollersView | SidesView) & {
  draft: RequestDraft;
  kinds: Choice[];
  formula: SelectView[];
  /** Who will see the results, unless everyone will. */
  mode: string | null;
};

/** Asks the GM who rolls a test, with what, and against what. */
export class RequestPrompt extends Prompt<RequestDraft> {
  static override DEFAULT_OPTIONS = {
    classes: ["fl-roll", "fl-request"],
    position: { width: 500 },
    window: { title: "FL.Test.request" },
  };
  static override PARTS = { main: { template: templatePath("dialogs/request") } };

  readonly #setup: RequestSetup;

  constructor(draft: RequestDraft, setup: RequestSetup) {
    super(draft);
    this.#setup = setup;
  }

  protected override get theme(): GameId {
    return this.#setup.rules.id;
  }

  protected override save(edits: Edits): void {
    super.save(withOneChallenge(edits));
  }

  protected override actions(): Actions {
    const { asks } = this.draft;
    return { askAll: () => this.revise({ asks: asks.map(() => !asks.every(Boolean)) }) };
  }

  protected override checkComplete(): void {
    const { kind, asks, active, rival, difficulty } = this.draft;
    const link = shownLinks(this.draft.link);
    if (kind === "opposed") {
      if (!findActor(active) || !findActor(rival.uuid)) throw new Refusal("FL.Test.Refusal.noRival");
      if (active === rival.uuid) throw new Refusal("FL.Test.Refusal.sameSides");
    } else if (!asks.includes(true)) throw new Refusal("FL.Test.Refusal.nobody");
    else if (this.theme === "lua" && difficulty === null && (link.progress || link.threat)) {
      throw new Refusal("FL.Test.Refusal.linkNeedsNumber");
    }
  }

  protected view(): RequestDialogView {
    const { rules } = this.#setup;
    const { draft } = this;
    const kinds = rules.id === "rift" ? ["simple", "extended", "opposed"] : ["simple", "opposed"];
    const mode = chatMode();
    return {
      draft,
      kinds: choose(terms("Test.kind", kinds), draft.kind),
      formula: formulaView(rules, draft),
      mode: mode === "public" ? null : t(`FL.Test.mode.${mode}`),
      ...(draft.kind === "opposed" ? this.#sidesView() : this.#rollersView()),
    };
  }

  #rollersView(): RollersView {
    const { rules, candidates, target } = this.#setup;
    const { draft } = this;
    const isExtended = draft.kind === "extended";
    const names = actorOptions(candidates);
    const link = shownLinks(draft.link);
    const clocks = Object.values(link).map((uuid) => clockOf(findActor(uuid)));
    return {
      candidates: candidates.map((actor, place) => ({
        place,
        name: names[place]?.label,
        chosen: draft.asks[place],
        difficulty: String(rules.difficultyFor(actor, draft) ?? ""),
      })),
      challenge: challengeView(rules, draft, target),
      edges: rules.id === "rift" ? choose(edgeOptions(), draft.edge) : null,
      clockLinks: clockLinksView(link, isExtended ? none("FL.Test.newClock") : none()),
      sizes: isExtended && !link.progress ? durations.CLOCK_SIZES : null,
      hasPublicClock: chatMode() !== "public" && clocks.some((clock) => clock?.visibility === "public"),
    };
  }

  #sidesView(): SidesView {
    const { rules } = this.#setup;
    const rivals = knownActors(rules);
    const { draft } = this;
    const [active, rival] = [findActor(draft.active), findActor(draft.rival.uuid)];
    const view = { actives: actorChoices(rivals, draft.active), rival: rivalView(rules, draft, rivals) };
    if (!active || !rival) return view;
    const [ours, theirs] = [formulaOf(draft), formulaOf(draft.rival)];
    const chances = rules.opposedChances(
      likelyRoller(rules, active, ours, opposing(rival, theirs, "active")),
      likelyRoller(rules, rival, theirs, opposing(active, ours, "reacting")),
      rules.tieBreak(),
    );
    return { ...view, odds: { chance: chances.active, caption: "FL.Test.forActive" } };
  }
}
