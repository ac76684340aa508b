/** R20: in Dungeon Rift, whoever is at 0 Vida bears Foundry's defeated status, until healed. */
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { execute, executorQueue, onTakeover } from "../../platform/executor.ts";
import { derivedId } from "../../platform/ids.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { attempt } from "../../platform/refusal.ts";
import { rift } from "../../rules/index.ts";

/** The id of the effect that we create, so that a defeated status that the GM set by hand is left alone. */
const STATUS_ID = derivedId("defeated");

function isStatusWrong(actor: Actor.Implementation): boolean {
  const fighter = riftFighterOf(actor);
  if (!fighter || actor.pack) return false;
  if (rift.isDefeated(fighter.vidaPool.value)) return !actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  return actor.effects.has(STATUS_ID);
}

async function syncDefeatedStatus(actor: Actor.Implementation): Promise<void> {
  if (!isStatusWrong(actor)) return;
  if (actor.effects.has(STATUS_ID)) return void (await actor.deleteEmbeddedDocuments("ActiveEffect", [STATUS_ID]));
  const status = await ActiveEffect.implementation.fromStatusEffect(CONFIG.specialStatusEffects.DEFEATED);
  const mark = { ...status.toObject(), _id: STATUS_ID, flags: { core: { overlay: true } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [mark], { keepId: true });
}

/** The actors that this tab is changing. With no GM online, it marks them itself. */
const changedHere = new WeakSet<Actor.Implementation>();

function review(actor: Actor.Implementation | null): void {
  if (!actor) return;
  const isOurs = changedHere.delete(actor);
  if (!riftFighterOf(actor)) return;
  if (game.users.activeGM) execute(() => syncDefeatedStatus(actor));
  else if (isOurs) void executorQueue(() => attempt(() => syncDefeatedStatus(actor)));
}

export function registerDefeat(): void {
  Hooks.on("preUpdateActor", (actor) => void changedHere.add(actor));
  Hooks.on("updateActor", review);
  // A condition can take the maximum to 0.
  onItemChange((item) => review(item.actor));
  onTakeover(async () => {
    const onScene = game.scenes.active?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
    for (const actor of [...game.actors, ...onScene]) await syncDefeatedStatus(actor);
  });
}
