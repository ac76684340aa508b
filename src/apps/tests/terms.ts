/** The parts that the dialogs for a test share. Each function gives what one partial shows. */
import { actorOptions } from "../../actions/tests/cast.ts";
import type { Challenge, TestGame } from "../../actions/tests/game.ts";
import { mayTie, TIE_ROLES, TIED_KINDS } from "../../chat/tests/stakes.ts";
import { sceneLabel } from "../../chat/views/scene.ts";
import { clocksVisibleTo } from "../../data/clocks.ts";
import type { Tie } from "../../data/message/test.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { signed, t } from "../../platform/i18n.ts";
import { rift } from "../../rules/index.ts";
import type { Edits } from "../base/fields.ts";
import { choose, none, ranks } from "../choices.ts";

/** What a test is against. */
export interface Terms extends Challenge {
  purpose: string;
  tie: Tie;
  rival: { uuid: string; first: string; second: string };
  race: boolean;
}

const FEW_ENOUGH_FOR_CHIPS = 6;

/** R8: a Rank sets the number, and a typed number stands alone. */
export function withOneChallenge(edits: Edits): Edits {
  if ("rank" in edits) return { ...edits, difficulty: null };
  return typeof edits.difficulty === "number" ? { ...edits, rank: "" } : edits;
}

/** `fl-formula`. `prefix` is the path to the draft's `first` and `second`. */
export function formulaView(rules: TestGame, chosen: { first: string; second: string }, prefix = ""): object[] {
  return rules.slots().map(({ caption, options }, place) => ({
    field: prefix + (place ? "second" : "first"),
    caption,
    choices: choose(options, place ? chosen.second : chosen.first),
    asChips: !prefix && options.length <= FEW_ENOUGH_FOR_CHIPS,
  }));
}

/** `fl-challenge`. `number` is what the box shows while nothing is typed in it. */
export function challengeView(rules: TestGame, terms: Terms, target: string, number: number | null = null): object {
  const value = terms.difficulty ?? number;
  if (rules.id === "lua") return { value, hint: t("FL.Test.noNumber") };
  const blank =
    terms.difficulty === null ? sceneLabel({ rankOnly: true }) || t("FL.Test.ownRank") : t("FL.Roll.byNumber");
  const meetings = (["specialty", "weakness"] as const).map((id) => ({
    id,
    label: t(`FL.Addend.${id}`),
    detail: signed(rift.difficultyAgainst(0, id, houseRules()).total),
  }));
  return {
    value,
    hint: t("FL.Test.byRank"),
    ranks: choose([{ id: "", label: blank }, ...ranks()], rift.findRank(terms.rank, houseRules())?.id ?? ""),
    target,
    meetings: target ? choose([none("FL.Test.neither"), ...meetings], terms.meets) : null,
  };
}

/** `fl-ties`: the clocks that this user may tie, for each role that has any. */
export function tiesView(tie: Tie, noProgress = none()): object[] {
  return TIE_ROLES.flatMap((role) => {
    const clocks = clocksVisibleTo().filter(
      (clock) => mayTie(clock, role) && !(clock.isFull && clock.showsProgressTo()),
    );
    const options = clocks.map(({ parent }) => ({ id: parent.uuid, label: parent.name }));
    const chosen = options.some(({ id }) => id === tie[role]) ? tie[role] : "";
    const choices = choose([role === "progress" ? noProgress : none(), ...options], chosen);
    return options.length ? { field: `tie.${role}`, caption: `FL.Test.tie.${TIED_KINDS[role]}`, choices } : [];
  });
}

/** `fl-rival`. */
export function rivalView(rules: TestGame, { rival, race }: Terms, rivals: Actor.Implementation[]): object {
  return {
    actors: choose(actorOptions(rivals), rival.uuid),
    formula: formulaView(rules, rival, "rival."),
    mayRace: rules.id === "rift",
    race,
  };
}
