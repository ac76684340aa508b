import { audienceOf, automaticAudience, post, type PostOptions } from "../../cards/post.ts";
import { presentFall } from "../../data/actor/fall-record.ts";
import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { fightersInPlay } from "../../data/actor/in-play.ts";
import { isConcealed } from "../../data/actor/secrets.ts";
import { type Card, refTo } from "../../data/message/card.ts";
import { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { SkillPrompt, type SkillSetup } from "../../dialogs/lua-roll.ts";
import { askWho } from "../../dialogs/who.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, t } from "../../platform/i18n.ts";
import { selectedActors } from "../../platform/lookup.ts";
import { Refusal, requireGM, requireOwner } from "../../platform/refusal.ts";
import { distanceToFallen, rescueObstacles } from "../../play/dying/obstacles.ts";
import { requireDying, requireLuaFighter } from "../../play/dying/rescue-steps.ts";
import { prepareSkill, rollSkill } from "../../rolls/lua-roll.ts";
import { lua } from "../../rules/index.ts";

type Actor = Actor.Implementation;

/**
 * Who could try, nearest first: the selected tokens, or else all of this user's actors that are still standing.
 * @public A play test imports it by its path, which knip cannot see.
 */
export function rescuersOf(fallen: LuaFighterData): Actor[] {
  const able = (actors: Actor[]): LuaFighterData[] =>
    actors
      .flatMap((actor) => luaFighterOf(actor) ?? [])
      .filter((fighter) => fighter.parent.isOwner && lua.lifeState(fighter.vitals) === "standing");
  const selected = able(selectedActors());
  return (selected.length ? selected : able(fightersInPlay()))
    .map((fighter) => ({ actor: fighter.parent, distance: distanceToFallen(fighter, fallen) ?? 0 }))
    .sort((a, b) => (a.distance === b.distance ? byName(a.actor, b.actor) : a.distance - b.distance))
    .map(({ actor }) => actor);
}

async function chooseRescuer(fallen: LuaFighterData): Promise<LuaFighterData | null> {
  const actors = rescuersOf(fallen);
  const [nearest] = actors;
  if (!nearest) throw new Refusal("FL.Rescue.nobody", { name: fallen.parent.name });
  if (actors.length === 1) return luaFighterOf(nearest);
  return luaFighterOf(await askWho(actors, nearest, { question: "FL.Rescue.who", verb: "FL.Rescue.rescue" }));
}

async function roll(
  rescuer: LuaFighterData,
  fallen: LuaFighterData,
  { modifier, overruled }: { modifier: number; overruled: boolean },
  options: PostOptions,
): Promise<void> {
  requireDying(fallen);
  const { skill, difficulty } = houseRules().lua.rescue;
  const { facts, roll } = await rollSkill(prepareSkill(rescuer, { skill, modifier }));
  const card = { actor: refTo(rescuer.parent), fallen: refTo(fallen.parent), roll: facts, difficulty, overruled };
  await post(RescueCard, card, { rolls: [roll], ...options });
}

async function askModifier(rescuer: LuaFighterData, fallen: LuaFighterData): Promise<number | null> {
  const { skill } = houseRules().lua.rescue;
  const odds: SkillSetup["odds"] = (pool) => ({
    chance: lua.poolChance(pool, houseRules().lua.rescue.difficulty),
    caption: "FL.Roll.toSucceed",
  });
  const purpose = t("FL.Rescue.title", { name: refTo(fallen.parent).name });
  const choice = await new SkillPrompt({ skill, modifier: 0 }, { roller: rescuer, purpose, odds }).ask();
  return choice && choice.modifier;
}

/** L28: tries a rescue. If it needs the GM's approval, it posts a request and rolls nothing yet. */
export async function rescue(
  actor: Actor,
  { rescuer: given, skipDialog = false }: { rescuer?: Actor; skipDialog?: boolean } = {},
): Promise<void> {
  const fallen = requireLuaFighter(actor);
  requireDying(fallen);
  const rescuer = given ? requireLuaFighter(given) : await chooseRescuer(fallen);
  if (!rescuer) return;
  requireOwner(rescuer.parent);
  const modifier = skipDialog ? 0 : await askModifier(rescuer, fallen);
  if (modifier === null) return;
  const names = { name: refTo(rescuer.parent).name, fallen: refTo(actor).name };
  const obstacles = rescueObstacles(rescuer, fallen);
  if (obstacles.includes("fallen")) throw new Refusal("FL.Rescue.obstacle.fallen", names);
  const overruled = obstacles.length > 0;
  const secret = game.user.isGM && [rescuer.parent, actor].some(isConcealed);
  const audience = secret ? automaticAudience(true) : audienceOf();
  if (overruled && !game.user.isGM) {
    const request = {
      actor: refTo(rescuer.parent),
      verb: "ask",
      fallen: refTo(actor),
      fall: presentFall(actor),
      obstacles,
      modifier,
    };
    await post(DyingOrderCard, request, { audience: automaticAudience(audience.whisper.length > 0) });
    return;
  }
  const reasons = obstacles.map((obstacle) => t(`FL.Rescue.obstacle.${obstacle}`, names));
  if (overruled && !(await confirm("FL.Rescue.rescue", [...reasons, t("FL.Rescue.allowQuestion")].join(" ")))) return;
  await roll(rescuer, fallen, { modifier, overruled }, { audience });
}

/** When the GM approves, the test is rolled at once, so that the player does not have to act again. */
export async function allowRescue(request: DyingOrderCard): Promise<void> {
  requireGM();
  const [rescuer, fallen] = [requireLuaFighter(request.actor), requireLuaFighter(request.fallen)];
  await roll(rescuer, fallen, { modifier: request.modifier, overruled: true }, { replyTo: request });
}

export async function replyAsGM(verb: "deny" | "undo", replyTo: Card): Promise<void> {
  requireGM();
  await post(DyingOrderCard, { verb }, { replyTo });
}
