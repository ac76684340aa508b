import { withdrawCard } from "../../actions/advancement/grant.ts";
import { takeAdvance } from "../../actions/advancement/take.ts";
import { dataFrom } from "../../actions/macro-arguments.ts";
import type { CardKind } from "../../cards/registry.ts";
import { characterOf } from "../../data/actor/character.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import type { AdvanceCard, GrantCard } from "../../data/message/advancement.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { range } from "../../rules/common/numbers.ts";
import { gainsView, type GainsView, stepView, type StepView } from "../../ui/advancement.ts";

const STATE_ICONS = { waiting: "fa-hourglass-half", taken: "fa-check", withdrawn: "fa-ban", gone: "fa-user-slash" };

interface GrantRow {
  uuid: string;
  name: string;
  img: string;
  step: StepView;
  state: { icon: string; text: string; tone: string };
  canTake: boolean;
  canWithdraw: boolean;
}

function grantRow(gameId: string, { actor: { uuid, name, img }, to, step }: GrantCard["grants"][number]): GrantRow {
  const character = characterOf(findActor(uuid));
  let state: keyof typeof STATE_ICONS = "gone";
  if (character) {
    // The ladder of Ranks may have changed since the card was posted.
    const place = range(1, character.lastStep).find((one) => character.stepName(one) === to) ?? step;
    state = character.step >= place ? "taken" : character.granted >= place ? "waiting" : "withdrawn";
  }
  return {
    uuid,
    name,
    img,
    step: stepView(gameId, to),
    state: { icon: STATE_ICONS[state], text: t(`FL.Advance.State.${state}`), tone: state === "taken" ? "good" : "" },
    canTake: state === "waiting" && Boolean(character?.parent.isOwner),
    canWithdraw: state === "waiting" && game.user.isGM,
  };
}

/** A Rank or a level is one of a character's numbers. Of a deleted one, the card shows what it stored. */
function isKnown({ actor }: GrantCard["grants"][number]): boolean {
  return seesNumbersOf(actor) || !findActor(actor.uuid);
}

export const grantKind: CardKind<GrantCard> = {
  draw: {
    template: "grant",
    view: ({ game: gameId, grants }): { title: string; rows: GrantRow[] } => ({
      title: t(gameId === "lua" ? "FL.Advance.lua.granted" : "FL.Advance.rift.granted"),
      rows: grants.filter(isKnown).map((grant) => grantRow(gameId, grant)),
    }),
  },
  buttons: (card) => ({
    takeAdvance: ({ dataset: { uuid = "" } }, { shiftKey }) =>
      takeAdvance(dataFrom(uuid, characterOf), { skipDialog: shiftKey }),
    withdrawGrant: ({ dataset: { uuid = "" } }) => withdrawCard(card, dataFrom(uuid, characterOf)),
  }),
};

interface AdvanceView extends GainsView {
  step: StepView;
  heading: string;
}

function advanceView({ game: gameId, advance, undone }: AdvanceCard): AdvanceView {
  const step = stepView(gameId, undone ? advance.from : advance.to);
  return {
    ...gainsView(advance),
    step,
    heading: t(undone ? "FL.Advance.wentBack" : "FL.Advance.rose", { step: step.label }),
  };
}

export const advanceKind: CardKind<AdvanceCard> = { draw: { template: "advance", view: advanceView } };
