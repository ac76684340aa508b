/** The parts that the dialogs for a test share. Each function gives what one partial shows. */
import { LINK_ROLES, LINKED_KINDS, mayLink } from "../../cards/clock-links.ts";
import { clocksVisibleTo } from "../../data/actor/clocks.ts";
import { nameFor, seesNumbersOf } from "../../data/actor/secrets.ts";
import { refTo } from "../../data/message/card.ts";
import type { ClockLink } from "../../data/message/test.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, signed, t } from "../../platform/i18n.ts";
import { prepareLuaTest } from "../../rolls/lua-test.ts";
import { prepareRoll } from "../../rolls/rift-roll.ts";
import { riftTestParts } from "../../rolls/rift-test.ts";
import type { Challenge, PairOrSkill, Roller, TestGame } from "../../rolls/test-game.ts";
import { lua, rift } from "../../rules/index.ts";
import { actorOptions, type Choice, choose, none, type Option, ranks, terms } from "../../ui/choices.ts";
import type { Edits } from "../../ui/fields.ts";
import { skillLabel } from "../../ui/labels.ts";
import { sceneLabel } from "../../ui/scene-label.ts";
import { skillChoicesView, type SkillChoicesView } from "../lua-roll-choices.ts";
import { riftChoicesView, type RiftChoicesView } from "../rift-roll-choices.ts";

/** What a test is against. */
export interface TestTerms extends Challenge {
  purpose: string;
  link: ClockLink;
  rival: { uuid: string; first: string; second: string };
  race: boolean;
}

/** What `fl-select` or `fl-chips` shows. */
export interface SelectView {
  field: string;
  caption: string;
  choices: Choice[];
  asChips?: boolean;
}

export interface ChallengeView {
  value: number | null;
  hint: string;
  ranks?: Choice[];
  /** R19: the name of the targeted creature. */
  target?: string;
  meetings?: Choice[] | null;
}

export interface RivalView {
  actors: Choice[];
  formula: SelectView[];
  mayRace: boolean;
  race: boolean;
  oddsNote: string | null;
}

export type ChoicesView = RiftChoicesView | SkillChoicesView;

const FEW_ENOUGH_FOR_CHIPS = 6;

/** R8: choosing a Rank clears the typed Dificuldade, and typing one clears the Rank. */
export function withOneChallenge(edits: Edits): Edits {
  if ("rank" in edits) return { ...edits, difficulty: null };
  return typeof edits.difficulty === "number" ? { ...edits, rank: "" } : edits;
}

/** What the `fl-formula` partial shows. `prefix` is the path to the draft's `first` and `second`. */
export function formulaView(rules: TestGame, chosen: { first: string; second: string }, prefix = ""): SelectView[] {
  return slotsOf(rules).map(({ caption, options }, place) => ({
    field: prefix + (place ? "second" : "first"),
    caption,
    choices: choose(options, place ? chosen.second : chosen.first),
    asChips: !prefix && options.length <= FEW_ENOUGH_FOR_CHIPS,
  }));
}

/** What the `fl-challenge` partial shows. `number` fills the Dificuldade box while nothing is typed in it. */
export function challengeView(
  rules: TestGame,
  terms: TestTerms,
  target: Actor.Implementation | null,
  number: number | null = null,
): ChallengeView {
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
    target: target ? nameFor(refTo(target)) : "",
    meetings: target ? choose([none("FL.Test.neither"), ...meetings], terms.meets) : null,
  };
}

/** The clocks that this user may link to a test. A secret clock stays on offer when full, or that would tell. */
function linkableClocks(role: keyof ClockLink): Option[] {
  return clocksVisibleTo()
    .filter((clock) => mayLink(clock, role) && !(clock.isFull && clock.showsProgressTo()))
    .map(({ parent }) => ({ id: parent.uuid, label: parent.name }));
}

/** The links as the dialog shows them: without a clock that was filled, hidden or deleted after it was chosen. */
export function shownLinks(link: ClockLink): ClockLink {
  const shown = (role: keyof ClockLink): string =>
    linkableClocks(role).some(({ id }) => id === link[role]) ? link[role] : "";
  return { progress: shown("progress"), threat: shown("threat") };
}

/** A list of clocks for success, and one for failure. */
export function clockLinksView(link: ClockLink, noProgress = none()): SelectView[] {
  const shown = shownLinks(link);
  return LINK_ROLES.flatMap((role) => {
    const options = linkableClocks(role);
    const choices = choose([role === "progress" ? noProgress : none(), ...options], shown[role]);
    return options.length ? { field: `link.${role}`, caption: `FL.Test.link.${LINKED_KINDS[role]}`, choices } : [];
  });
}

/** A list of actors. It shows a blank if the chosen one was hidden or deleted while the dialog was open. */
export function actorChoices(actors: Actor.Implementation[], chosen: string): Choice[] {
  const options = actorOptions(actors);
  return options.some(({ id }) => id === chosen) ? choose(options, chosen) : choose([none(), ...options], "");
}

/** What the `fl-rival` partial shows. */
export function rivalView(rules: TestGame, { rival, race }: TestTerms, rivals: Actor.Implementation[]): RivalView {
  const isRift = rules.id === "rift";
  const isSecret = rivals.some((one) => one.uuid === rival.uuid && !seesNumbersOf(one));
  return {
    actors: actorChoices(rivals, rival.uuid),
    formula: formulaView(rules, rival, "rival."),
    mayRace: isRift,
    race,
    oddsNote: isSecret ? t("FL.Test.Opposed.secretOdds") : isRift ? t("FL.Test.Opposed.assumes") : null,
  };
}

/** What a dialog shows of the roller's choices, and of the dice that they come to. */
export function choicesView(rules: TestGame, roller: Roller, formula: PairOrSkill): ChoicesView {
  if (rules.id === "lua") return skillChoicesView(prepareLuaTest(roller), roller.choice);
  const [fighter, choice, circumstances] = riftTestParts(roller);
  return riftChoicesView(fighter, choice, prepareRoll(fighter, choice, circumstances), rift.checkOpenPair(formula));
}

/** The options for a test's two attributes, or for its skill. */
function slotsOf(rules: TestGame): { caption: string; options: Option[] }[] {
  if (rules.id === "rift") {
    const options = terms("Attribute", [rift.FREE, ...rift.ATTRIBUTES]);
    return ["FL.Roll.first", "FL.Roll.second"].map((caption) => ({ caption, options }));
  }
  const ids = [...lua.skills(houseRules()).map(({ id }) => id), ...lua.CLEAN_ROLLS];
  const options = ids.map((id) => ({ id, label: skillLabel(id) }));
  options.sort((a, b) => byName({ name: a.label }, { name: b.label }));
  return [{ caption: "FL.ModifierTarget.skill", options }];
}
