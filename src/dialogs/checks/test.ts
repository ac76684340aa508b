import { likelyRoller, opposing } from "../../cards/request-odds.ts";
import { helpRules } from "../../data/actor/helping.ts";
import { refTo } from "../../data/message/card.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { templatePath } from "../../platform/system.ts";
import { type Choice, formulaOf, type PairOrSkill, type Roller, type TestGame } from "../../rolls/test-game.ts";
import type { Actions } from "../../ui/actions.ts";
import { choose, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { Prompt } from "../../ui/prompt.ts";
import { challengeView, choicesView, clockLinksView, rivalView, type TestTerms, withOneChallenge } from "./parts.ts";

export interface TestDraft extends Choice, TestTerms {
  /** `plea` posts a request for help, and the test is rolled afterwards. */
  kind: "simple" | "opposed" | "plea";
}

interface TestSetup {
  rules: TestGame;
  actor: Actor.Implementation;
  formula: PairOrSkill;
  rivals: Actor.Implementation[];
  /** R19: the name of the targeted creature. */
  target: string;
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
        this.draft = { ...this.draft, kind: "plea" };
        await this.accept();
      },
    };
  }

  protected view(): object {
    const { rules, rivals } = this.#setup;
    const rival = this.draft.kind === "opposed" ? findActor(this.draft.rival.uuid) : null;
    return {
      game: rules.id,
      kinds: rivals.length ? choose(terms("Test.kind", ["simple", "opposed"]), rival ? "opposed" : "simple") : null,
      ...(rival ? this.#opposedView(rival) : this.#simpleView()),
    };
  }

  #simpleView(): object {
    const { rules, actor, formula, target } = this.#setup;
    const { draft } = this;
    const roller = { actor, choice: draft, situation: {} };
    const difficulty = rules.difficultyFor(actor, draft);
    const base = rules.difficultyFor(actor, { ...draft, meets: "" });
    return {
      ...choicesView(rules, roller, formula),
      challenge: challengeView(rules, draft, target, base),
      shifted: difficulty === base ? null : t("FL.Test.shifted", { difficulty: difficulty ?? 0 }),
      ties: difficulty === null ? [] : clockLinksView(draft.tie),
      odds: difficulty === null ? null : { chance: rules.chance(roller, difficulty), caption: "FL.Roll.toSucceed" },
      plea: rules.id === "rift" ? { inCombat: Boolean(helpRules().refusal) } : null,
    };
  }

  #opposedView(rival: Actor.Implementation): object {
    const { rules, actor, formula, rivals } = this.#setup;
    const { draft } = this;
    const theirs = formulaOf(draft.rival);
    const active: Roller = { actor, choice: draft, situation: opposing(rival, theirs, "active") };
    const reacting = likelyRoller(rules, rival, theirs, opposing(actor, formulaOf(draft), "reacting"));
    return {
      ...choicesView(rules, active, formula),
      rival: rivalView(rules, draft, rivals),
      odds: { chance: rules.opposedChances(active, reacting, rules.tieBreak()).active, caption: "FL.Test.toWin" },
    };
  }
}
