/** What a party's sheet shows this reader of its members and clocks. */
import { possibleMembers } from "../../actions/party/members.ts";
import { characterOf, stepsWaiting } from "../../data/actor/character.ts";
import { isDefeated } from "../../data/actor/defeat.ts";
import { type FighterData, fighterOf, isFallen, luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import { conditionsOf } from "../../data/actor/in-play.ts";
import { allParties, defaultParty } from "../../data/actor/parties.ts";
import type { AbsentMember, PartyData } from "../../data/actor/party.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { knowledgeOf, seesNumbersOf } from "../../data/actor/secrets.ts";
import type { Resource } from "../../data/actor/vitals.ts";
import { refTo } from "../../data/message/card.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { byName, signed, t } from "../../platform/i18n.ts";
import { playersOf } from "../../platform/lookup.ts";
import { bestTestsOf } from "../../rolls/best-tests.ts";
import { stepView, type StepView } from "../../ui/advancement.ts";
import { type Choice, choose, none } from "../../ui/choices.ts";
import { conditionView } from "../../ui/condition.ts";
import { windowView } from "../../ui/dying.ts";
import { formulaLabel } from "../../ui/labels.ts";
import { clockRow, type ClockRow } from "../../windows/clock-panel.ts";

const TESTS_SHOWN = 3;

/** What only those who may see a member's numbers get. */
interface MemberNumbers {
  step: StepView;
  subtitle: string;
  pools: (Resource & { resource: "vida" | "energia" })[];
  /** Defeated, dying or dead. Blank for a member who stands. */
  state: string;
  hasGrant: boolean;
  conditions: { name: string; img: string | null; duration: string; details: string }[];
  tests: { formula: string; label: string; dice: string; bonus: string }[];
  traits: { name: string; bonus: string }[];
}

interface MemberView {
  id: string | null;
  uuid: string;
  name: string;
  img: string;
  canOpen: boolean;
  canRoll: boolean;
  numbers: MemberNumbers | null;
}

export interface PartyView {
  members: MemberView[];
  absent: AbsentMember[];
  clocks: ClockRow[];
  /** For the GM's list of those who could join. */
  candidates: Choice[];
  /** The words for a Rank or a level, in the game in play. */
  words: string;
  isDefault: boolean;
  /** Which party is the default matters only where there are several. */
  hasOtherParties: boolean;
}

function stateOf(actor: Actor.Implementation): string {
  const fighter = luaFighterOf(actor);
  if (fighter && isFallen(fighter)) return windowView(fighter.vitals.dyingTurns, undefined, fighter.dead).word;
  return isDefeated(actor) ? t("FL.Status.defeated") : "";
}

function numbersOf(fighter: FighterData): MemberNumbers {
  const actor = fighter.parent;
  const [luaFighter, character] = [luaFighterOf(actor), characterOf(actor)];
  const step = stepView(gameOf(actor.type), riftFighterOf(actor)?.playedRank ?? String(luaFighter?.playedLevel));
  const [player, otherPlayer] = playersOf(actor);
  return {
    step,
    subtitle: [step.label, luaFighter?.className, !otherPlayer && player?.name].filter(Boolean).join(" · "),
    pools: [
      { resource: "vida", ...fighter.vidaPool },
      ...(luaFighter ? [{ resource: "energia", ...luaFighter.energiaPool } as const] : []),
    ],
    state: stateOf(actor),
    hasGrant: character !== null && stepsWaiting(character) > 0,
    conditions: conditionsOf(actor).map(({ parent: { img }, spec, duration: lasts, modifiers }) => {
      const { name, duration, effects } = conditionView({ ...spec, duration: lasts, modifiers });
      const details = [duration.label, duration.left, ...effects].filter(Boolean).join(" · ");
      return { name, img, duration: duration.icon ? "" : duration.label, details };
    }),
    tests: bestTestsOf(actor)
      .slice(0, TESTS_SHOWN)
      .map(({ formula, dice, bonus }) => ({
        formula: formula.join(" "),
        label: formulaLabel(formula),
        dice,
        bonus: signed(bonus),
      })),
    traits: (fighter instanceof RiftCharacterData ? fighter.traits : []).map(({ parent, bonus }) => ({
      name: parent.name,
      bonus: signed(bonus),
    })),
  };
}

function memberView(actor: Actor.Implementation): MemberView {
  const fighter = fighterOf(actor);
  return {
    ...refTo(actor),
    id: actor.id,
    canOpen: actor.visible,
    canRoll: actor.isOwner,
    numbers: fighter && seesNumbersOf(actor) ? numbersOf(fighter) : null,
  };
}

export function partyView(party: PartyData): PartyView {
  const { isGM } = game.user;
  const joinable = isGM ? possibleMembers(party).sort(byName) : [];
  return {
    members: party.members.filter((actor) => knowledgeOf(actor) !== "nothing").map(memberView),
    absent: isGM ? party.absentMembers : [],
    clocks: party.clocks.filter((clock) => clock.isVisibleTo()).map(clockRow),
    candidates: choose([none("FL.Party.pick"), ...joinable.map(({ uuid, name }) => ({ id: uuid, label: name }))], ""),
    words: `FL.Advance.${gameOf(party.parent.type)}.`,
    isDefault: defaultParty()?.parent === party.parent,
    hasOtherParties: isGM && allParties().length > 1,
  };
}
