import type * as Rulings from "../../actions/tests/rulings.ts";
import type { Call, ExtendedTestCard, OpposedTestCard, RequestCard, TestCard } from "../../data/message/call.ts";
import type { GameId } from "../../platform/game-choice.ts";
import type { Buttons, CardKind } from "../registry.ts";
import { owedBy, testSteps } from "../tests/stakes.ts";
import type * as CallViews from "../views/call.ts";
import { testCardView } from "../views/test.ts";

const rulings = (): Promise<typeof Rulings> => import("../../actions/tests/rulings.ts");
/** With the odds and both games' dice, this is too much to load in a world whose chat holds no call. */
const views = (): Promise<typeof CallViews> => import("../views/call.ts");

const voiding: Buttons = { void: async ({ dataset }) => (await rulings()).voidTest(dataset.test) };

export function testKind(game: GameId): CardKind<TestCard> {
  return {
    draw: { template: "test", game, view: testCardView },
    buttons: () => voiding,
    steps: testSteps,
    waitsUnseen: (test) => !owedBy(test)?.clock.isVisibleTo(),
  };
}

function buttons(call: Call): Buttons {
  return {
    ...voiding,
    roll: async ({ dataset }, { shiftKey }) =>
      (await import("../../actions/tests/answer.ts")).answerCall(call, dataset.uuid, { skipDialog: shiftKey }),
    help: async ({ dataset }, { shiftKey }) =>
      (await import("../../actions/tests/help.ts")).helpAlly(call, dataset.uuid, { skipDialog: shiftKey }),
    approach: async () => (await rulings()).openApproach(call),
  };
}

export const requestKind: CardKind<RequestCard> = {
  draw: { template: "call", view: async (call) => (await views()).requestView(call) },
  buttons,
};

export const extendedKind: CardKind<ExtendedTestCard> = {
  draw: { template: "extended-test", view: async (call) => (await views()).extendedView(call) },
  buttons,
};

export const opposedKind: CardKind<OpposedTestCard> = {
  draw: { template: "call", view: async (call) => (await views()).opposedView(call) },
  buttons,
};
