/**
 * Several copies attack in one card. Each still posts an attack of its own, with its own dice, cost, reactions and
 * undo. All but the first name the first in `partOf`, and are drawn inside it.
 */
import { type FighterData, fighterOf, luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import { groupOf } from "../../data/actor/groups.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { isHidden } from "../../data/actor/secrets.ts";
import type { ActionCard } from "../../data/message/action.ts";
import { refTo } from "../../data/message/card.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { targetedTokens } from "../../platform/lookup.ts";
import { notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { canAct, unavailableTexts } from "../../rolls/availability.ts";
import { obstaclesTo, planOf } from "../../rolls/lua-technique.ts";
import { moveOf } from "../../rolls/rift-weapons.ts";
import { asCandidates, type Candidate, distanceTo } from "../../rolls/targets.ts";
import { abilities } from "../../rules/index.ts";
import { type ActorOrUuid, dataFrom } from "../macro-arguments.ts";
import { consume } from "./consume.ts";
import { useTechnique } from "./lua-technique.ts";
import { attackWith } from "./rift-attack.ts";
import type { UseOptions } from "./use-ability.ts";

/** The members of a fighter's group that can act now. The hidden never attack along with the visible. */
export function activeMembers({ parent: actor }: FighterData): FighterData[] {
  const combatant = combatOf(actor)?.combatants.find((one) => one.actor === actor);
  const members = combatant ? groupOf(combatant).flatMap((one) => fighterOf(one.actor) ?? []) : [];
  return members.filter((member) => canAct(member) && isHidden(member.parent) === isHidden(actor));
}

/** An area is placed by one attacker at a time. */
export function suitsAGroup({ attack, area }: abilities.Ability): boolean {
  return attack && !area;
}

/** A member's attack, if it has that one and can use it now. A blank id is a creature's own attack. */
function readyAttack(member: FighterData, itemId: string): abilities.Ability | null {
  const { parent: actor } = member;
  const [inRift, inLua, item] = [riftFighterOf(actor), luaFighterOf(actor), actor.items.get(itemId)];
  if (!canAct(member) || (itemId && !item)) return null;
  const plan = inLua && planOf(inLua, item);
  const ability = inRift ? moveOf(inRift, itemId).ability : plan?.ability;
  if (!ability || !suitsAGroup(ability)) return null;
  const obstacles = plan ? obstaclesTo(inLua, plan) : unavailableTexts(member, item ?? null, ability);
  return obstacles.length ? null : ability;
}

/** The targets that an attacker can reach or, if there are none, all of them. The nearest come first. */
function optionsOf(attacker: FighterData, { range }: abilities.Ability, targets: Candidate[]): Candidate[] {
  const reach = abilities.squaresOf(range, houseRules()) ?? Infinity;
  const away = ({ token }: Candidate): number => distanceTo(attacker, token) ?? 0;
  const within = targets.filter((target) => away(target) <= reach);
  return [...(within.length ? within : targets)].sort((a, b) => away(a) - away(b));
}

/** Each attacker takes the least attacked of its options. Those with the fewest options choose first. */
function spread(options: Map<FighterData, Candidate[]>): Map<FighterData, Candidate[]> {
  const chosen = new Map<FighterData, Candidate[]>();
  const attacksOn = (target: Candidate): number => [...chosen.values()].filter(([one]) => one === target).length;
  for (const [attacker, targets] of [...options].sort(([, a], [, b]) => a.length - b.length)) {
    chosen.set(attacker, [...targets].sort((a, b) => attacksOn(a) - attacksOn(b)).slice(0, 1));
  }
  return chosen;
}

/** Uses a weapon, an ability or a consumable of either game, and opens its dialog only with `ask`. */
export async function useMove(
  fighter: FighterData,
  itemId: string,
  { ask = false, ...options }: Omit<UseOptions, "skipDialog"> & { ask?: boolean },
): Promise<ActionCard | null> {
  const { parent: actor } = fighter;
  const [inRift, inLua, item] = [riftFighterOf(actor), luaFighterOf(actor), actor.items.get(itemId)];
  if (item?.type === "consumable") return consume(fighter, item, { ...options, skipDialog: !ask });
  if (inRift && (item || !itemId)) return attackWith(inRift, item ?? null, { ...options, skipDialog: !ask });
  if (inLua && item) return useTechnique(inLua, item, { ...options, ask });
  throw new Refusal("FL.Refusal.itemGone");
}

/**
 * Each of these attackers uses the same attack on one of the targets. With `ask` each gets its dialog, and closing one
 * leaves that attacker out. Resolves to the attacks that were made.
 */
export async function attackTogether(
  attackers: FighterData[],
  itemId: string,
  targets: Candidate[],
  { ask = false } = {},
): Promise<ActionCard[]> {
  for (const { parent: actor } of attackers) requireOwner(actor);
  const others = targets.filter(({ fighter }) => !attackers.includes(fighter));
  if (!others.length) throw new Refusal("FL.Group.Refusal.noTargets");
  const options = new Map<FighterData, Candidate[]>();
  for (const member of attackers) {
    const ability = readyAttack(member, itemId);
    if (ability) options.set(member, optionsOf(member, ability, others));
  }
  if (!options.size) throw new Refusal("FL.Group.Refusal.nobodyReady");
  const left = attackers.filter((member) => !options.has(member)).map(({ parent }) => refTo(parent).name);
  if (left.length) notify("info", t("FL.Group.leftOut", { names: listOf(left) }));
  const aimed = spread(options);
  const cards: ActionCard[] = [];
  for (const member of options.keys()) {
    const card = await useMove(member, itemId, { ask, chosen: aimed.get(member), partOf: cards[0]?.parent.id ?? "" });
    if (card) cards.push(card);
  }
  return cards;
}

/** `game.system.api.groups.attack`. */
export async function groupAttack(
  actor: ActorOrUuid,
  itemId = "",
  options: { ask?: boolean } = {},
): Promise<ChatMessage.Implementation[]> {
  const fighter = dataFrom(actor, fighterOf);
  const attackers = combatOf(fighter.parent) ? activeMembers(fighter) : [fighter];
  const cards = await attackTogether(attackers, itemId, asCandidates(fighter, targetedTokens()), options);
  return cards.map(({ parent }) => parent);
}
