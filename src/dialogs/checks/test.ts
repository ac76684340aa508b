import { knownActors } from "../../cards/candidates.ts";
import { likelyRoller, opposing } from "../../cards/request-odds.ts";
import { helpRules } from "../../data/actor/helping.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { refTo } from "../../data/message/card.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { type Choice, formulaOf, type PairOrSkill, type Roller, type TestGame } from "../../rolls/test-game.ts";
import type { Actions } from "../../ui/actions.ts";
import { choose, type Choice as Listed, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { Prompt } from "../../ui/prompt.ts";
import type { OddsView } from "../rift-roll-choices.ts";
import {
  challengeView,
  type ChallengeView,
  choicesView,
  type ChoicesView,
  clockLinksView,
  rivalView,
  type RivalView,
  type SelectView,
  type TestTerms,
  withOneChallenge,
} from "./parts.ts";

export interface TestDraft extends Choice, TestTerms {
  /** `helpRequest` posts a request for help, and the test is rolled afterwards. */
  kind: "simple" | "opposed" | "helpRequest";
}

interface TestSetup {
  rules: TestGame;
  actor: Actor.Implementation;
  formula: PairOrSkill;
  /** R19: the targeted creature. */
  target: Actor.Implementation | null;
}

type SimpleTestView = ChoicesView & {
  challenge: ChallengeView;
  shifted: string | null;
  clockLinks: SelectView[];
  odds: OddsView | null;
  helpButton: { inCombat: boolean } | null;
};

type OpposedTestView = ChoicesView & { rival: RivalView; odds: OddsView | null };

type TestDialogView = (SimpleTestView | OpposedTestView) & { game: GameId; kinds: Listed[] | null };

/** Those that this user may choose to roll against. */
export function rivalsOf(rules: TestGame, actor: Actor.Implementation): Actor.Implementation[] {
  return knownActors(rules).filter((other) => other !== actor);
}

/** A test that someone starts themselves, in either game. */
export class TestPrompt extends Prompt<TestDraft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-roll"], position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("dialogs/test") } };

  readonly #setup: TestSetup;

  constructor(draft: TestDraft, setup: TestSetup) {
    super(draft);
    this.#setup = setup;
  }

  override get title(): string {
    return `${this.draft.purpose || t("FL.Roll.test")} · ${refTo(this.#setup.actor).name}`;
  }

  protected override get theme(): GameId {
    return this.#setup.rules.id;
  }

  protected override save(edits: Edits): void {
    super.save(withOneChallenge(edits));
  }

  protected override actions(): Actions {
    return {
      askForHelp: async () => {
        if (!(await this.fields.settle())) return;
        this.draft = { ...this.draft, kind: "helpRequest" };
        // If the dialog stays open, its Roll button must still roll.
        await this.accept().finally(() => (this.draft = { ...this.draft, kind: "simple" }));
      },
    };
  }

  get #rivals(): Actor.Implementation[] {
    return rivalsOf(this.#setup.rules, this.#setup.actor);
  }

  get #rival(): Actor.Implementation | undefined {
    return this.#rivals.find(({ uuid }) => uuid === this.draft.rival.uuid);
  }

  protected override checkComplete(): void {
    if (this.draft.kind === "opposed" && !this.#rival) throw new Refusal("FL.Test.Refusal.noRival");
  }

  protected view(): TestDialogView {
    requireActor(this.#setup.actor);
    const isOpposed = this.draft.kind === "opposed";
    const kinds = choose(terms("Test.kind", ["simple", "opposed"]), isOpposed ? "opposed" : "simple");
    return {
      game: this.#setup.rules.id,
      kinds: isOpposed || this.#rivals.length ? kinds : null,
      ...(isOpposed ? this.#opposedView() : this.#simpleView()),
    };
  }

  #simpleView(): SimpleTestView {
    const { rules, actor, formula, target } = this.#setup;
    const { draft } = this;
    const roller = { actor, choice: draft, situation: {} };
    const difficulty = rules.difficultyFor(actor, draft);
    const base = rules.difficultyFor(actor, { ...draft, meets: "" });
    return {
      ...choicesView(rules, roller, formula),
      challenge: challengeView(rules, draft, target, base),
      shifted: difficulty === base ? null : t("FL.Test.shifted", { difficulty: difficulty ?? 0 }),
      clockLinks: difficulty === null ? [] : clockLinksView(draft.link),
      odds: difficulty === null ? null : { chance: rules.chance(roller, difficulty), caption: "FL.Roll.toSucceed" },
      helpButton: rules.id === "rift" ? { inCombat: Boolean(helpRules().refusal) } : null,
    };
  }

  #opposedView(): OpposedTestView {
    const { rules, actor, formula } = this.#setup;
    const { draft } = this;
    const rival = this.#rival;
    const theirs = formulaOf(draft.rival);
    const active: Roller = { actor, choice: draft, situation: rival ? opposing(rival, theirs, "active") : {} };
    const view = { ...choicesView(rules, active, formula), rival: rivalView(rules, draft, this.#rivals) };
    // Odds that moved with the rival's attributes would give away its Especialidade and its Fraqueza.
    if (!rival || !seesNumbersOf(rival)) return { ...view, odds: null };
    const reacting = likelyRoller(rules, rival, theirs, opposing(actor, formulaOf(draft), "reacting"));
    const chance = rules.opposedChances(active, reacting, rules.tieBreak()).active;
    return { ...view, odds: { chance, caption: "FL.Test.toWin" } };
  }
}
