/** What using any ability takes, in either game: its checks, its targets, its hooks and its card. */
import { keepTargets } from "../../canvas/area.ts";
import { type Audience, audienceOf, post } from "../../cards/post.ts";
import { forbiddenBy } from "../../data/actor/abilities.ts";
import { isDefeated } from "../../data/actor/defeat.ts";
import { type FighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { type ActionCard, itemFacts, type Target } from "../../data/message/action.ts";
import { type ActorRef, type CardClass, type Facts, refTo } from "../../data/message/card.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { callPreHook, callResultHook } from "../../platform/hooks.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { findActor, playersOf } from "../../platform/lookup.ts";
import { isOn } from "../../platform/play-settings.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import type { Aim, Candidate } from "../../rolls/targets.ts";
import { abilities, type HouseRules } from "../../rules/index.ts";
import { despiteTexts } from "../../ui/despite.ts";
import { aim } from "./aim.ts";

type Item = Item.Implementation;

export interface UseOptions {
  skipDialog?: boolean;
  /** Whether it asks before helping an enemy. Unless this is given, it does when it may open a dialog. */
  checksSides?: boolean;
  /** Whom it is used on, in place of the user's targets on the canvas. */
  chosen?: Candidate[];
  /** The id of the card that a group's attack is drawn in. */
  partOf?: string;
}

/** An ability about to be used. An attack without a weapon has no item. */
export interface Use {
  fighter: FighterData;
  item: Item | null;
  ability: abilities.Ability;
}

/** Refuses a player with the reasons why an ability cannot be used now, and asks a GM whether to go ahead. */
export async function clearObstacles({ fighter, ability }: Use, obstacles: string[]): Promise<boolean> {
  if (!obstacles.length) return true;
  const words = { name: refTo(fighter.parent).name, technique: ability.name, missing: obstacles.join(". ") };
  if (!game.user.isGM) throw new Refusal("FL.Combat.Refusal.lacks", words);
  return confirm("FL.Combat.overruleTitle", t("FL.Combat.overrule", words));
}

/** Refuses the abilities that are never used on one's own turn. */
export function requireAction({ item, ability: { name, activation } }: Use): void {
  if (activation !== "passive" && activation !== "reaction") return;
  throw new Refusal(`FL.Combat.Refusal.${item?.type === "riftWeapon" ? "shield" : activation}`, { name });
}

function despite({ parent: actor }: FighterData): ActionCard["despite"] {
  return { defeated: isDefeated(actor), conditions: forbiddenBy(actor, "act") };
}

function rulesFor({ fighter }: Use): HouseRules["rift"]["abilities"] {
  return houseRules()[luaFighterOf(fighter.parent) ? "lua" : "rift"].abilities;
}

function aimedAt({ fighter }: Use, targets: readonly Target[]): abilities.Aim<string> {
  const allies = new Set(targets.flatMap(({ uuid, ally }) => (ally ? uuid : [])));
  return { user: fighter.parent.uuid, chosen: targets.map(({ uuid }) => uuid), isAlly: (uuid) => allies.has(uuid) };
}

/** Those that an ability's effects are for, of all that were targeted or caught in its area. */
function reachedAmong(use: Use, targets: readonly Target[]): Target[] {
  const { ability } = use;
  const unrolled = ability.effects.map((effect) => ({ ...effect, amount: 0 }));
  const { effects } = abilities.shareOut(ability, unrolled, aimedAt(use, targets), rulesFor(use));
  return targets.filter(({ uuid }) => effects.has(uuid));
}

/** Asks before an ability heals an enemy, or does one nothing but good. */
async function mayHelpEnemies(use: Use, targets: readonly Target[]): Promise<boolean> {
  const { ability } = use;
  const [aimed, rules] = [aimedAt(use, targets), rulesFor(use)];
  const healed = abilities.enemiesHealed(ability, aimed, rules);
  const helped = [...healed, ...abilities.enemiesHelped(ability, aimed, rules)];
  if (!helped.length) return true;
  const key = healed.length ? "FL.Combat.healEnemy" : "FL.Combat.helpEnemy";
  const names = listOf(targets.flatMap(({ uuid, name }) => (helped.includes(uuid) ? name : [])));
  return confirm(`${key}Title`, t(key, { ability: ability.name || t("FL.Combat.healing"), names }));
}

/**
 * Warns of what hinders the user, places the ability's area or takes the user's targets, and keeps those that it is
 * for. Resolves to null if the user backs out.
 */
export async function aimAbility(use: Use, options: UseOptions): Promise<Aim | null> {
  const { skipDialog, checksSides = !skipDialog, chosen, partOf = "" } = options;
  const { fighter, ability } = use;
  for (const text of despiteTexts(refTo(fighter.parent).name, despite(fighter))) notify("warn", text);
  if (!abilities.reachesOthers(ability)) return { targets: [], reach: null };
  const [reach, radius] = [ability.range, ability.area].map((length) => abilities.squaresOf(length, houseRules()));
  const around = abilities.surroundsUser(ability) ? "self" : "point";
  const aimed = await aim(fighter, { reach, radius, around, hostile: abilities.isHostile(ability), chosen });
  if (!aimed) return null;
  const targets = reachedAmong(use, aimed.targets);
  // An area targets all that it catches, and an ally left targeted would take the next attack.
  if (radius !== null && canvas.ready) keepTargets(targets);
  if (checksSides && !(await mayHelpEnemies(use, targets))) return null;
  return { ...aimed, targets, partOf };
}

function isTechnique(item: Item | null): item is Item {
  return item?.type === "technique" || item?.type === "riftAbility";
}

/** Asks the modules' `pre…` hooks. An attack technique is both a technique and an attack. */
export function hooksAllow({ fighter: { parent: actor }, item, ability }: Use, targets: readonly ActorRef[]): boolean {
  const actors = targets.flatMap(({ uuid }) => findActor(uuid) ?? []);
  if (isTechnique(item) && !callPreHook("technique", actor, item, actors)) return false;
  return !ability.attack || callPreHook("attack", actor, item, actors);
}

export function announce(
  { fighter: { parent: actor }, item, ability }: Use,
  message: ChatMessage.Implementation,
): void {
  if (isTechnique(item)) callResultHook("technique", actor, item, message);
  if (ability.attack) callResultHook("attack", actor, item, message);
}

/** A private attack must still reach whoever has to react to it: the targets' players, or the GMs. */
export function withDefenders({ whisper, blind }: Audience, targets: readonly ActorRef[]): Audience {
  if (!whisper.length) return { whisper, blind };
  const readers = targets.flatMap(({ uuid }) => {
    const actor = findActor(uuid);
    return actor ? [...playersOf(actor), ...game.users.filter(({ isGM }) => isGM)] : [];
  });
  return { whisper: [...new Set([...whisper, ...readers.map(({ id }) => id)])], blind };
}

/** Posts the card of an ability that has been aimed and rolled. */
export async function postAction<Model extends ActionCard & { _source: object }>(
  model: CardClass<Model>,
  use: Use,
  aimed: Aim,
  { facts, rolls }: { facts: Facts<Model>; rolls: Roll[] },
): Promise<Model | null> {
  const { fighter, item, ability } = use;
  const shared = { actor: refTo(fighter.parent), ...itemFacts(item ?? undefined), ...aimed, despite: despite(fighter) };
  // Dungeon Rift has no costs, so most of its cards leave the executor nothing to do.
  const status = luaFighterOf(fighter.parent) || abilities.touchesUser(ability, rulesFor(use)) ? "pending" : "";
  const audience = withDefenders(audienceOf(), ability.attack ? aimed.targets : []);
  // Applying a blind roll would show its result on the tokens.
  const automatic = {
    reacts: isOn("opponentsDefend") || isOn("usualReactions"),
    applies: isOn("applyAtOnce") && !audience.blind,
  };
  const card = await post(model, { ...facts, ...shared, status, automatic }, { rolls, audience });
  if (card) announce(use, card.parent);
  return card;
}
