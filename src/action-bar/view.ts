/** What `templates/action-bar.hbs` shows. */
import { activeMembers } from "../actions/combat/group-attack.ts";
import { type FighterData, luaFighterOf } from "../data/actor/fighter.ts";
import { groupOf } from "../data/actor/groups.ts";
import { conditionsOf } from "../data/actor/in-play.ts";
import { refTo } from "../data/message/card.ts";
import { t } from "../platform/i18n.ts";
import { lengthLabel } from "../ui/range-tag.ts";
import { keyLabel, MOVE_KEYS } from "./keys.ts";
import { isGroupMove, isReaction, movesFor } from "./moves.ts";
import { ownCombatant } from "./shown-actor.ts";
import { targetOptions } from "./targets.ts";

interface MoveButton {
  id: string;
  img: string | null;
  name: string;
  detail: string;
  cost: number;
  /** The first reason why it cannot be used now. A click gives them all. */
  lacks: string;
  isReaction: boolean;
  /** How many will attack with it, if more than one. */
  attackers: number;
  /** The name of the keybinding that presses it, and that key. */
  binding: string;
  hotkey: string;
}

export interface FighterView {
  uuid: string;
  name: string;
  img: string;
  pools: { resource: string; value: number; max: number }[];
  defesaTotal: number | null;
  conditions: { id: string | null; name: string; img: string | null }[];
  moves: MoveButton[];
  /** An ally is only a portrait until it is targeted. */
  targets: { uuid: string; name: string; img: string; isSmall: boolean; isTargeted: boolean; away: string }[];
  /** Present while it has a group to attack with. */
  group: { size: number; together: boolean } | null;
  /** The id of its combatant, while that has no initiative. */
  unrolled: string;
  isTurn: boolean;
  /** `at` tells a click on a stale button from one on this turn's. */
  endTurn: { at: string; hint: string; hotkey: string } | null;
  nextTargetKey: string;
}

export function turnStamp(): string {
  return [game.combat?.id, game.combat?.round, game.combat?.turn].join(" ");
}

function moveButtons(fighter: FighterData, attackers: number): MoveButton[] {
  return movesFor(fighter).map((move, place) => {
    const { item, name, detail, cost, lacks } = move;
    const binding = isReaction(move) ? "" : (MOVE_KEYS[place] ?? "");
    return {
      ...{ id: item?.id ?? "", img: item?.img ?? null, name, detail, cost, binding },
      lacks: lacks[0] ?? "",
      isReaction: isReaction(move),
      attackers: attackers > 1 && isGroupMove(move) ? attackers : 0,
      hotkey: keyLabel(binding),
    };
  });
}

export function fighterView(fighter: FighterData, together: boolean): FighterView {
  const { parent: actor } = fighter;
  const [inLua, current, size] = [luaFighterOf(actor), ownCombatant(), activeMembers(fighter).length];
  return {
    ...refTo(actor),
    pools: [
      { resource: "vida", ...fighter.vidaPool },
      ...(inLua ? [{ resource: "energia", ...inLua.energiaPool }] : []),
    ],
    defesaTotal: inLua?.defesaTotal.total ?? null,
    conditions: conditionsOf(actor).map(({ parent: { id, name, img } }) => ({ id, name, img })),
    moves: moveButtons(fighter, together ? size : 1),
    targets: targetOptions(fighter).map(({ uuid, name, img, ally, isTargeted, distance, scale }) => {
      const away = distance ? lengthLabel(distance, scale) : "";
      return { uuid, name, img, isSmall: ally && !isTargeted, isTargeted, away };
    }),
    group: size > 1 ? { size, together } : null,
    unrolled: game.combat?.combatants.find((one) => one.actor === actor && one.initiative === null)?.id ?? "",
    isTurn: current !== undefined && groupOf(current).some((one) => one.actor === actor),
    endTurn: current
      ? { at: turnStamp(), hint: t("FL.Bar.endTurnOf", { name: current.name ?? "" }), hotkey: keyLabel("endTurn") }
      : null,
    nextTargetKey: keyLabel("nextTarget"),
  };
}
