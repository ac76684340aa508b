/** Stores on an actor and its items the counts that its receipts give, and makes the changes that need no card. */
import { hasInventory, storingCoins } from "../../data/actor/inventory.ts";
import { type InventoryReceipt, receiptsOf, recording } from "../../data/inventory-receipts.ts";
import { countFields, countOf, isCarried, isStack, storingCount, uncounted, unitOf } from "../../data/item/count.ts";
import { likenessOf } from "../../data/actor/lots.ts";
import { execute, executorQueue, onTakeover } from "../../platform/executor.ts";
import { findActor } from "../../platform/lookup.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { attempt } from "../../platform/refusal.ts";

type Actor = Actor.Implementation;
type Item = Item.Implementation;

/** The option that tells our deletion of an item that was given away from a user's. */
const GIVEN_AWAY = "flGivenAway";

function receiptsNaming({ actor, id }: Item): InventoryReceipt[] {
  return actor ? receiptsOf(actor).filter(({ amounts }) => (id ?? "") in amounts) : [];
}

/** An empty stack that was not typed down to 0. It is kept only for an undo, so a sheet in play leaves it out. */
export function isUsedUp(item: Item): boolean {
  const last = receiptsNaming(item).at(-1);
  return countOf(item) === 0 && last !== undefined && last.kind !== "edit";
}

/** An empty stack stays if it was typed down to 0, or was used, since undo may give that use back. */
function isKeptEmpty(item: Item): boolean {
  const receipts = receiptsNaming(item);
  return receipts.at(-1)?.kind === "edit" || receipts.some(({ kind }) => kind === "use");
}

function isGivenAway(item: Item): boolean {
  return countOf(item) === 0 && !isKeptEmpty(item);
}

/** The stack that more of the same joins. Never one that is being deleted, since that deletion may land late. */
export function stackLike(actor: Actor, likeness: string): Item | undefined {
  return actor.items.find((item) => isStack(item) && !isGivenAway(item) && likenessOf(item) === likeness);
}

function itemsBehind(actor: Actor): Item[] {
  return actor.items.filter((item) => isCarried(item) && uncounted(item) !== 0);
}

function hasCoinsBehind(actor: Actor): boolean {
  return Object.keys(storingCoins(actor)).length > 0;
}

/** A count and its total must land together, so Foundry is told not to leave out the one that seems unchanged. */
export async function storeCounts(actor: Actor): Promise<void> {
  if (hasCoinsBehind(actor)) await actor.update(storingCoins(actor), { diff: false });
  for (const { id } of itemsBehind(actor)) {
    const find = (): Item | undefined => actor.items.get(id ?? "");
    const item = find();
    if (item && isGivenAway(item)) await deleteOnce(find, { [GIVEN_AWAY]: true });
    else {
      await item?.update(storingCount(item), { diff: false }).catch((error: unknown) => {
        // The tab that took over has handed the item on.
        if (find()) throw error;
      });
    }
  }
}

/** Adds to a stack or to a currency by hand, so that it adds up with whatever else is moving. */
export async function addByHand(actor: Actor, key: string, amount: number): Promise<void> {
  if (amount === 0) return;
  await actor.update(recording(actor, { kind: "edit", amounts: { [key]: amount } }));
  await storeCounts(actor);
}

/** Leaves a job to the executor or, with no GM online, to the user whose write called for it. */
function mend(
  { uuid }: Actor,
  userId: string | undefined,
  name: string,
  run: (actor: Actor) => Promise<unknown>,
): void {
  if (!game.user.isGM && userId !== game.user.id) return;
  const job = async (): Promise<void> => {
    const actor = findActor(uuid);
    if (actor) await run(actor);
  };
  if (game.users.activeGM) execute(job, { once: `${name} ${uuid}` });
  else void executorQueue(() => attempt(job));
}

function storeIfBehind(actor: Actor | null, userId?: string): void {
  if (!actor || actor.pack || !hasInventory(actor) || !game.ready) return;
  if (hasCoinsBehind(actor) || itemsBehind(actor).length > 0) mend(actor, userId, "counts", storeCounts);
}

/** A slow tab's deletion of an item that was given away may land after an undo has brought that item back. */
function restoreIfHeld(item: Item, userId: string): void {
  const { actor: holder, id } = item;
  if (!holder || !id || countOf(item) === 0) return;
  mend(holder, userId, `restore ${id}`, async (actor) => {
    const [source, count] = [item.toObject(), countOf(item)];
    Object.assign(source.system, countFields(item, count, unitOf(item)));
    const create = (): Promise<unknown> => actor.createEmbeddedDocuments("Item", [source], { keepId: true });
    if (count > 0) await createOnce(() => actor.items.get(id), create);
  });
}

/** Stores the counts after a use, and again after a write that landed late. */
export function keepCountsStored(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => storeIfBehind(actor, userId));
  Hooks.on("createItem", ({ actor }, _options, userId) => storeIfBehind(actor, userId));
  Hooks.on("updateItem", ({ actor }, _changes, _options, userId) => storeIfBehind(actor, userId));
  Hooks.on("deleteItem", (item, options, userId) => void (GIVEN_AWAY in options && restoreIfHeld(item, userId)));
  onTakeover(() => game.actors.forEach((actor) => storeIfBehind(actor)));
}
