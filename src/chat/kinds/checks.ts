import { answerRequest } from "../../actions/checks/answer.ts";
import { helpAlly } from "../../actions/checks/help.ts";
import { openApproach, voidTest } from "../../actions/checks/rulings.ts";
import { pendingClockMove } from "../../cards/clock-links.ts";
import type { Buttons, CardKind } from "../../cards/registry.ts";
import type {
  ExtendedTestCard,
  OpposedTestCard,
  RequestCard,
  RollRequest,
  TestCard,
} from "../../data/message/roll-request.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { testSteps } from "../../play/clocks/test-steps.ts";
import { extendedView, opposedView, requestView } from "../views/roll-request.ts";
import { testCardView } from "../views/test.ts";

const voiding: Buttons = { void: ({ dataset }) => voidTest(dataset.test) };

export function testKind(game: GameId): CardKind<TestCard> {
  return {
    draw: { template: "test", game, view: testCardView },
    buttons: () => voiding,
    steps: testSteps,
    waitsUnseen: (test) => !pendingClockMove(test)?.clock.isVisibleTo(),
  };
}

function buttons(request: RollRequest): Buttons {
  return {
    ...voiding,
    roll: ({ dataset }, { shiftKey }) => answerRequest(request, dataset.uuid, { skipDialog: shiftKey }),
    help: ({ dataset }, { shiftKey }) => helpAlly(request, dataset.uuid, { skipDialog: shiftKey }),
    approach: () => openApproach(request),
  };
}

export const requestKind: CardKind<RequestCard> = {
  draw: { template: "roll-request", view: requestView },
  buttons,
};

export const extendedKind: CardKind<ExtendedTestCard> = {
  draw: { template: "extended-test", view: extendedView },
  buttons,
};

export const opposedKind: CardKind<OpposedTestCard> = {
  draw: { template: "roll-request", view: opposedView },
  buttons,
};
