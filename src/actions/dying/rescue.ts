import { confirm } from "../../apps/base/confirm.ts";
import { SkillPrompt, type SkillSetup } from "../../apps/tests/skill-prompt.ts";
import { askWho } from "../../apps/tests/who-prompt.ts";
import { audienceOf, post, type PostOptions } from "../../chat/post.ts";
import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
import { refTo, type Card } from "../../data/message/card.ts";
import { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, t } from "../../platform/i18n.ts";
import { selectedActors } from "../../platform/lookup.ts";
import { Refusal, requireGM, requireOwner } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { automaticAudience, beingsInPlay, isConcealed } from "../conditions/bearers.ts";
import { prepareSkill, rollSkill } from "../lua/roll.ts";
import { obstaclesTo } from "./obstacles.ts";
import { requireDying, requireLuaBeing } from "./rescue-steps.ts";

type Actor = Actor.Implementation;

/** Whoever is selected or, failing that, one of this user's own who is still standing. */
async function chooseRescuer(fallen: LuaBeing): Promise<LuaBeing | null> {
  const able = (actors: Actor[]): LuaBeing[] =>
    actors
      .flatMap((actor) => luaBeingOf(actor) ?? [])
      .filter((being) => being.parent.isOwner && lua.lifeState(being.vitals) === "standing");
  const selected = able(selectedActors());
  const [only, ...others] = selected.length ? selected : able(beingsInPlay());
  if (!only) throw new Refusal("FL.Rescue.nobody", { name: fallen.parent.name });
  if (!others.length) return only;
  const actors = [only, ...others].map(({ parent }) => parent).sort(byName);
  return luaBeingOf(
    await askWho(actors, actors[0] ?? only.parent, { question: "FL.Rescue.who", verb: "FL.Rescue.rescue" }),
  );
}

async function roll(
  rescuer: LuaBeing,
  fallen: LuaBeing,
  { modifier, overruled }: { modifier: number; overruled: boolean },
  options: PostOptions,
): Promise<void> {
  requireDying(fallen);
  const { skill, difficulty } = houseRules().lua.rescue;
  const { facts, roll } = await rollSkill(prepareSkill(rescuer, { skill, modifier }));
  const card = { actor: refTo(rescuer.parent), fallen: refTo(fallen.parent), roll: facts, difficulty, overruled };
  await post(RescueCard, card, { rolls: [roll], ...options });
}

async function askModifier(rescuer: LuaBeing, fallen: LuaBeing): Promise<number | null> {
  const { skill, difficulty } = houseRules().lua.rescue;
  const odds: SkillSetup["odds"] = (pool) => ({
    chance: lua.poolChance(pool, difficulty),
    caption: "FL.Roll.toSucceed",
  });
  const purpose = t("FL.Rescue.title", { name: refTo(fallen.parent).name });
  const choice = await new SkillPrompt({ skill, modifier: 0 }, { roller: rescuer, purpose, odds }).ask();
  return choice && choice.modifier;
}

/** L28: a rescue, in or out of turn. What only a GM can allow becomes a request, with no dice rolled yet. */
export async function rescue(
  actor: Actor,
  { rescuer: given, skipDialog = false }: { rescuer?: Actor; skipDialog?: boolean } = {},
): Promise<void> {
  const fallen = requireLuaBeing(actor);
  requireDying(fallen);
  const rescuer = given ? requireLuaBeing(given) : await chooseRescuer(fallen);
  if (!rescuer) return;
  requireOwner(rescuer.parent);
  const modifier = skipDialog ? 0 : await askModifier(rescuer, fallen);
  if (modifier === null) return;
  const names = { name: refTo(rescuer.parent).name, fallen: refTo(actor).name };
  const obstacles = obstaclesTo(rescuer, fallen);
  if (obstacles.includes("fallen")) throw new Refusal("FL.Rescue.obstacle.fallen", names);
  const overruled = obstacles.length > 0;
  const secret = game.user.isGM && [rescuer.parent, actor].some(isConcealed);
  const audience = secret ? automaticAudience(true) : audienceOf();
  if (overruled && !game.user.isGM) {
    const request = { actor: refTo(rescuer.parent), verb: "ask", fallen: refTo(actor), obstacles, modifier };
    await post(DyingOrderCard, request, { audience: automaticAudience(audience.whisper.length > 0) });
    return;
  }
  const reasons = obstacles.map((obstacle) => t(`FL.Rescue.obstacle.${obstacle}`, names));
  if (overruled && !(await confirm("FL.Rescue.rescue", [...reasons, t("FL.Rescue.allowQuestion")].join(" ")))) return;
  await roll(rescuer, fallen, { modifier, overruled }, { audience });
}

/** The GM's yes rolls the test at once, so that nobody waits twice. */
export async function allowRescue(request: DyingOrderCard): Promise<void> {
  requireGM();
  const [rescuer, fallen] = [requireLuaBeing(request.actor), requireLuaBeing(request.fallen)];
  await roll(rescuer, fallen, { modifier: request.modifier, overruled: true }, { replyTo: request });
}

export async function answerAsGM(verb: "deny" | "undo", replyTo: Card): Promise<void> {
  requireGM();
  await post(DyingOrderCard, { verb }, { replyTo });
}
