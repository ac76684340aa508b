/** The bar's buttons for what a fighter can use, in either game. */
import { suitsAGroup } from "../actions/combat/group-attack.ts";
import {
  type FighterData,
  type LuaFighterData,
  luaFighterOf,
  type RiftFighterData,
  riftFighterOf,
} from "../data/actor/fighter.ts";
import { consumablesOf } from "../data/actor/inventory.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { t } from "../platform/i18n.ts";
import { unavailableTexts, usesText } from "../rolls/availability.ts";
import { moveOf, movesOf } from "../rolls/rift-weapons.ts";
import { abilities } from "../rules/index.ts";
import { luaMoveRow, plansOf } from "../sheets/sections/lua-combat.ts";
import { formulaOf } from "../sheets/sections/rift-combat.ts";

export interface Move {
  /** Null for a creature's own attack, or bare hands. */
  item: Item.Implementation | null;
  ability: abilities.Ability;
  name: string;
  /** Its dice, and what is left of its uses. */
  detail: string;
  /** In Energia. */
  cost: number;
  /** Why it cannot be used now. */
  lacks: string[];
}

const detailOf = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

/** A creature leads with its own attack, and a character ends with bare hands. */
function riftMoves(fighter: RiftFighterData): Move[] {
  const isCreature = fighter instanceof RiftCreatureData;
  const moves = isCreature ? [moveOf(fighter), ...movesOf(fighter)] : [...movesOf(fighter), moveOf(fighter)];
  return moves.map((move) => {
    const { item, ability } = move;
    return {
      item,
      ability,
      name: item?.name ?? t(isCreature ? "FL.Combat.attack" : "FL.Combat.unarmed"),
      detail: detailOf(formulaOf(move), item ? usesText(fighter, item, ability) : ""),
      cost: 0,
      lacks: unavailableTexts(fighter, item, ability),
    };
  });
}

function luaMoves(fighter: LuaFighterData): Move[] {
  return plansOf(fighter).map((plan) => {
    const { item, ability } = plan;
    const { name, dice, cost, lacks } = luaMoveRow(fighter, plan);
    return { item, ability, name, detail: detailOf(dice, usesText(fighter, item, ability)), cost, lacks };
  });
}

function consumableMoves(actor: Actor.Implementation): Move[] {
  return consumablesOf(actor)
    .filter(({ usesLeft }) => usesLeft > 0)
    .map(({ parent: item, ability, usesLeft }) => {
      const detail = detailOf(formulaOf({ ability }), `×${usesLeft}`);
      return { item, ability, name: item.name, detail, cost: 0, lacks: [] };
    });
}

export function isReaction({ ability }: Move): boolean {
  return ability.activation === "reaction";
}

/** What is used on one's own turn, then the consumables and the reactions. Passives are left to the sheet. */
export function movesFor({ parent: actor }: FighterData): Move[] {
  const [inRift, inLua] = [riftFighterOf(actor), luaFighterOf(actor)];
  const moves = inRift ? riftMoves(inRift) : inLua ? luaMoves(inLua) : [];
  const active = moves.filter(({ ability }) => ability.activation !== "passive");
  return [...active.filter((move) => !isReaction(move)), ...consumableMoves(actor), ...active.filter(isReaction)];
}

/** An area finds its own targets. */
export function needsEnemy({ ability }: Move): boolean {
  return abilities.isHostile(ability) && !ability.area;
}

export function isGroupMove(move: Move): boolean {
  return !isReaction(move) && suitsAGroup(move.ability);
}
