/**
 * Copies of one opponent that share an initiative act as a group, in one turn. Nothing is stored for it: a copy leaves
 * its group when the GM gives it another initiative.
 */
import { byName } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { fighterOf } from "./fighter.ts";
import { RiftCreatureData } from "./rift-creature.ts";
import { summonedBy } from "./summons.ts";

type Combatant = Combatant.Implementation;

declare global {
  interface SettingConfig {
    /** Which copies act as a group: `minions`, `copies` or `none`. */
    "fratura-e-lua.sharedTurns": string;
  }
}

/** A Dança da Lua has no Papéis, so there any opponent counts as a minion. */
function sharesTurns({ actor }: Combatant): boolean {
  const [fighter, shared] = [fighterOf(actor), game.settings.get(SYSTEM_ID, "sharedTurns")];
  if (!fighter || !actor?.isToken || actor.hasPlayerOwner || shared === "none") return false;
  if (!(fighter instanceof RiftCreatureData)) return true;
  return fighter.allExtraTurns === 0 && (shared === "copies" || fighter.role === "minion");
}

/** Those hidden in the tracker are a kind apart, so that a group's size gives none of them away. */
function kindOf({ id, actorId, token, hidden }: Combatant): string {
  return token && !token.actorLink ? `${actorId} ${hidden}` : (id ?? "");
}

/** A combatant and the copies that it rolls initiative with, in turn order. */
export function sameKindAs(combatant: Combatant): Combatant[] {
  if (!combatant.parent || !sharesTurns(combatant)) return [combatant];
  return combatant.parent.turns.filter((one) => kindOf(one) === kindOf(combatant) && sharesTurns(one));
}

/** A combatant and the copies that share its turn, the defeated included, in turn order. */
export function groupOf(combatant: Combatant): Combatant[] {
  return sameKindAs(combatant).filter(({ initiative }) => initiative === combatant.initiative);
}

/** A summon sorts right after its summoner, so that it acts in the round in which it arrives. */
function tieKey(combatant: Combatant): string {
  const isShared = game.settings.get(SYSTEM_ID, "sharedTurns") !== "none";
  const keyOf = (one: Combatant): string => (isShared ? kindOf(one) : (one.id ?? ""));
  const link = combatant.actor && summonedBy(combatant.actor);
  const summoner = link && combatant.parent?.combatants.find(({ actor }) => actor?.uuid === link.uuid);
  return summoner ? `${keyOf(summoner)} ${keyOf(combatant)}` : keyOf(combatant);
}

/**
 * Breaks a tie in initiative, keeping copies together and in the order of their numbers. Where no turns are shared it
 * goes by id, as Foundry does, so that a combat saved by an earlier version keeps its order.
 */
export function byKind(a: Combatant, b: Combatant): number {
  const [first, second] = [tieKey(a), tieKey(b)];
  if (first !== second) return first > second ? 1 : -1;
  return byName({ name: a.token?.name ?? "" }, { name: b.token?.name ?? "" }) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
}
