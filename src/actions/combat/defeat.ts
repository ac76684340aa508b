/** R20: in Dungeon Rift, whoever is at 0 Vida bears Foundry's defeated status, until healed. */
import { riftBeingOf } from "../../data/actor/being.ts";
import { execute, inTurn, onTakeover } from "../../platform/executor.ts";
import { derivedId } from "../../platform/ids.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { attempt } from "../../platform/refusal.ts";
import { rift } from "../../rules/index.ts";

/** Our own mark, so that one which the GM set by hand, on a foe who fled, is left alone. */
const MARK_ID = derivedId("defeated");

function isMarkWrong(actor: Actor.Implementation): boolean {
  const being = riftBeingOf(actor);
  if (!being || actor.pack) return false;
  if (rift.isDefeated(being.vidaPool.value)) return !actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return actor.effects.has(MARK_ID);
}

async function mend(actor: Actor.Implementation): Promise<void> {
  if (!isMarkWrong(actor)) return;
  if (actor.effects.has(MARK_ID)) return void (await actor.deleteEmbeddedDocuments("ActiveEffect", [MARK_ID]));
  const status = await ActiveEffect.implementation.fromStatusEffect(CONFIG.specialStatusEffects.DEFEATED);
  const mark = { ...status.toObject(), _id: MARK_ID, flags: { core: { overlay: true } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [mark], { keepId: true });
}

/** The actors that this tab is changing. With no GM online, it marks them itself. */
const changedHere = new WeakSet<Actor.Implementation>();

function review(actor: Actor.Implementation | null): void {
  if (!actor) return;
  const isOurs = changedHere.delete(actor);
  if (!riftBeingOf(actor)) return;
  if (game.users.activeGM) execute(() => mend(actor));
  else if (isOurs) void inTurn(() => attempt(() => mend(actor)));
}

export function registerDefeat(): void {
  Hooks.on("preUpdateActor", (actor) => void changedHere.add(actor));
  Hooks.on("updateActor", review);
  // A condition can take the maximum to 0.
  onItemChange((item) => review(item.actor));
  onTakeover(async () => {
    const onScene = game.scenes.active?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
    for (const actor of [...game.actors, ...onScene]) await mend(actor);
  });
}
