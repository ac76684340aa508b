import type { Choice, Formula } from "../../actions/tests/game.ts";
import { testGame } from "../../actions/tests/games.ts";
import { chanceIn, situationIn } from "../../actions/tests/situation.ts";
import { settledCourse } from "../../chat/tests/course.ts";
import { OpposedTestCard, type Call } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { Prompt } from "../base/prompt.ts";

interface AnswerSetup {
  call: Call;
  actor: Actor.Implementation;
  formula: Formula;
}

/** The roller's choices for a test that a call has set. */
export class AnswerPrompt extends Prompt<Choice> {
  static override DEFAULT_OPTIONS = { classes: ["fl-roll"], position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("dialogs/test") } };

  readonly #setup: AnswerSetup;
  /** A help or a rival's roll that arrives meanwhile changes the odds. */
  readonly #follow = (): void => void this.render();

  constructor(draft: Choice, setup: AnswerSetup) {
    super(draft);
    this.#setup = setup;
  }

  override get title(): string {
    return `${this.#setup.call.purpose || t("FL.Roll.test")} · ${refTo(this.#setup.actor).name}`;
  }

  protected override get theme(): GameId {
    return testGame(this.#setup.call.game).id;
  }

  protected view(): object {
    const { call, actor, formula } = this.#setup;
    const course = settledCourse(call);
    const asked = course.find(actor.uuid);
    const roller = { actor, choice: this.draft, situation: asked ? situationIn(course, asked, { known: true }) : {} };
    const chance = asked ? chanceIn(course, asked, roller) : null;
    const caption = call instanceof OpposedTestCard ? "FL.Test.toWin" : "FL.Roll.toSucceed";
    const difficulty = asked?.difficulty ?? null;
    return {
      game: call.game,
      ...testGame(call.game).choicesView(roller, formula),
      announced: difficulty === null ? null : t("FL.Test.difficulty", { difficulty }),
      odds: chance === null ? null : { chance, caption },
    };
  }

  override async ask(): Promise<Choice | null> {
    Hooks.on("createChatMessage", this.#follow);
    return super.ask().finally(() => Hooks.off("createChatMessage", this.#follow));
  }
}
