import { chanceIn, situationIn } from "../../cards/request-odds.ts";
import { settledState } from "../../cards/request-state.ts";
import { refTo } from "../../data/message/card.ts";
import { OpposedTestCard, type RollRequest } from "../../data/message/roll-request.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { requireActor } from "../../platform/lookup.ts";
import { templatePath } from "../../platform/system.ts";
import type { Choice, PairOrSkill } from "../../rolls/test-game.ts";
import { testGame } from "../../rolls/test-games.ts";
import { Prompt } from "../../ui/prompt.ts";
import type { OddsView } from "../rift-roll-choices.ts";
import { choicesView, type ChoicesView } from "./parts.ts";

type AnswerDialogView = ChoicesView & { game: string; announced: string | null; odds: OddsView | null };

interface AnswerSetup {
  request: RollRequest;
  actor: Actor.Implementation;
  formula: PairOrSkill;
}

/** Asks for the roller's choices in a test that a request has set. */
export class AnswerPrompt extends Prompt<Choice> {
  static override DEFAULT_OPTIONS = { classes: ["fl-roll"], position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("dialogs/test") } };

  readonly #setup: AnswerSetup;

  constructor(draft: Choice, setup: AnswerSetup) {
    super(draft);
    this.#setup = setup;
  }

  override get title(): string {
    return `${this.#setup.request.purpose || t("FL.Roll.test")} · ${refTo(this.#setup.actor).name}`;
  }

  protected override get theme(): GameId {
    return testGame(this.#setup.request.game).id;
  }

  protected view(): AnswerDialogView {
    const { request, actor, formula } = this.#setup;
    requireActor(actor);
    const state = settledState(request);
    const participant = state.find(actor.uuid);
    const roller = {
      actor,
      choice: this.draft,
      situation: participant ? situationIn(state, participant, { known: true }) : {},
    };
    const chance = participant ? chanceIn(state, participant, roller) : null;
    const caption = request instanceof OpposedTestCard ? "FL.Test.toWin" : "FL.Roll.toSucceed";
    const difficulty = participant?.difficulty ?? null;
    return {
      game: request.game,
      ...choicesView(testGame(request.game), roller, formula),
      announced: difficulty === null ? null : t("FL.Test.difficulty", { difficulty }),
      odds: chance === null ? null : { chance, caption },
    };
  }
}
