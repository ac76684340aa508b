/**
 * Several copies attack in one card. Each still posts an attack of its own, with its own dice, cost, reactions and
 * undo. All but the first name the first in `partOf`, and are drawn inside it.
 */
import { forbiddenBy } from "../../data/actor/abilities.ts";
import { isDefeated } from "../../data/actor/defeat.ts";
import { type FighterData, fighterOf, isFallen, luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import { groupOf } from "../../data/actor/groups.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { isHidden } from "../../data/actor/secrets.ts";
import type { ActionCard } from "../../data/message/action.ts";
import { refTo } from "../../data/message/card.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { unavailableTexts } from "../../rolls/availability.ts";
import { obstaclesTo, planOf } from "../../rolls/lua-technique.ts";
import { moveOf } from "../../rolls/rift-weapons.ts";
import { type Candidate, distanceTo } from "../../rolls/targets.ts";
import type { abilities } from "../../rules/index.ts";
import { useTechnique } from "./lua-technique.ts";
import { attackWith } from "./rift-attack.ts";
import type { UseOptions } from "./use-ability.ts";

function canAct({ parent: actor }: FighterData): boolean {
  const inLua = luaFighterOf(actor);
  return !isDefeated(actor) && !(inLua && isFallen(inLua)) && forbiddenBy(actor, "act").length === 0;
}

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

/** Whether a member has this attack, and can use it now. A blank id is a creature's own attack. */
function isReady(member: FighterData, itemId: string): boolean {
  const [inRift, inLua, item] = [
    riftFighterOf(member.parent),
    luaFighterOf(member.parent),
    member.parent.items.get(itemId),
  ];
  if (itemId && !item) return false;
  const plan = inLua && planOf(inLua, item);
  if (plan) return suitsAGroup(plan.ability) && obstaclesTo(inLua, plan).length === 0;
  const ability = inRift && moveOf(inRift, itemId).ability;
  return ability !== null && suitsAGroup(ability) && unavailableTexts(member, item ?? null, ability).length === 0;
}

/** Gives each attacker a target, the nearest pairs first, so that no target gets two more attacks than another. */
function spread(attackers: FighterData[], targets: Candidate[]): Map<FighterData, Candidate> {
  const pairs = attackers
    .flatMap((attacker) =>
      targets.map((target) => ({ attacker, target, distance: distanceTo(attacker, target.token) })),
    )
    .sort((a, b) => (a.distance ?? Infinity) - (b.distance ?? Infinity) || 0);
  const chosen = new Map<FighterData, Candidate>();
  while (pairs.length && chosen.size < attackers.length) {
    const served = new Set<Candidate>();
    for (const { attacker, target } of pairs) {
      if (chosen.has(attacker) || served.has(target)) continue;
      chosen.set(attacker, target);
      served.add(target);
    }
  }
  return chosen;
}

/** Uses a weapon or an ability of either game, and opens its dialog only with `ask`. */
export async function useMove(
  fighter: FighterData,
  itemId: string,
  { ask = false, ...options }: Omit<UseOptions, "skipDialog"> & { ask?: boolean },
): Promise<ActionCard | null> {
  const { parent: actor } = fighter;
  const [inRift, inLua, item] = [riftFighterOf(actor), luaFighterOf(actor), actor.items.get(itemId)];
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
  const ready = attackers.filter((member) => canAct(member) && isReady(member, itemId));
  if (!ready.length) throw new Refusal("FL.Group.Refusal.nobodyReady");
  const left = attackers.filter((member) => !ready.includes(member)).map(({ parent }) => refTo(parent).name);
  if (left.length) notify("info", t("FL.Group.leftOut", { names: listOf(left) }));
  const aimed = spread(ready, others);
  const cards: ActionCard[] = [];
  for (const member of ready) {
    const chosen = others.filter((target) => target === aimed.get(member));
    const card = await useMove(member, itemId, { ask, chosen, partOf: cards[0]?.parent.id ?? "" });
    if (card) cards.push(card);
  }
  return cards;
}
