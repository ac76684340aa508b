import { formulaOf, type Choice, type Formula, type Roller, type TestGame } from "../../actions/tests/game.ts";
import { likelyRoller, opposing } from "../../actions/tests/situation.ts";
import { helpTerms } from "../../chat/tests/help-terms.ts";
import { refTo } from "../../data/message/card.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import type { Edits } from "../base/fields.ts";
import { Prompt } from "../base/prompt.ts";
import { choose, terms } from "../choices.ts";
import { challengeView, rivalView, tiesView, withOneChallenge, type Terms } from "./terms.ts";

export interface TestDraft extends Choice, Terms {
  /** A plea is a simple test that waits for help before it is rolled. */
  kind: "simple" | "opposed" | "plea";
}

interface TestSetup {
  rules: TestGame;
  actor: Actor.Implementation;
  formula: Formula;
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
      ...rules.choicesView(roller, formula),
      challenge: challengeView(rules, draft, target, base),
      shifted: difficulty === base ? null : t("FL.Test.shifted", { difficulty: difficulty ?? 0 }),
      ties: difficulty === null ? [] : tiesView(draft.tie),
      odds: difficulty === null ? null : { chance: rules.chance(roller, difficulty), caption: "FL.Roll.toSucceed" },
      plea: rules.id === "rift" ? { inCombat: Boolean(helpTerms().refusal) } : null,
    };
  }

  #opposedView(rival: Actor.Implementation): object {
    const { rules, actor, formula, rivals } = this.#setup;
    const { draft } = this;
    const theirs = formulaOf(draft.rival);
    const active: Roller = { actor, choice: draft, situation: opposing(rival, theirs, "active") };
    const reacting = likelyRoller(rules, rival, theirs, opposing(actor, formulaOf(draft), "reacting"));
    return {
      ...rules.choicesView(active, formula),
      rival: rivalView(rules, draft, rivals),
      odds: { chance: rules.opposedChances(active, reacting, rules.tieBreak()).active, caption: "FL.Test.toWin" },
    };
  }
}
