/** Carries out what cards ask for. */
import { isAuthentic } from "../cards/access.ts";
import { isRolling } from "../cards/dice-animation.ts";
import { pendingCards } from "../cards/pending.ts";
import { cardOf, kindOf, type Step } from "../cards/registry.ts";
import { oldestFirst } from "../cards/replies.ts";
import type { Card } from "../data/message/card.ts";
import { execute, executorQueue } from "../platform/executor.ts";
import { asRefusal, attempt, Refusal } from "../platform/refusal.ts";

function stepsOf(card: Card): Step[] {
  if (!isAuthentic(card)) throw new Refusal("FL.Refusal.notOwner", { name: card.actor.name });
  return kindOf(card.constructor).steps?.(card) ?? [];
}

/** How a card ends. It is empty while some of its steps wait for a GM. */
type Ending = Partial<Pick<Card, "status" | "refusal">>;

function refused({ key, data }: Refusal): Ending {
  const asText = Object.entries(data).map(([name, value]) => [name, String(value)]);
  return { status: "refused", refusal: { key, data: Object.fromEntries(asText) } };
}

function pendingCard(id: string): Card | null {
  const card = cardOf(game.messages.get(id));
  return card?.status === "pending" ? card : null;
}

/** One step that fails does not stop the others. A card that another tab finishes meanwhile is left as it left it. */
async function carryOut(id: string, mayRun: (step: Step) => boolean): Promise<void> {
  const card = pendingCard(id);
  if (!card) return;
  const facts = {};
  let ending: Ending = { status: "done" };
  const refuse = (error: unknown): undefined => void (ending = refused(asRefusal(error)));
  try {
    const steps = stepsOf(card);
    for (const step of steps.filter(mayRun)) {
      if (pendingCard(id)) Object.assign(facts, await step.run().catch(refuse));
    }
    if (!steps.every(mayRun)) ending = {};
  } catch (error) {
    refuse(error);
  }
  await pendingCard(id)?.parent.update({ system: { ...facts, ...ending } });
}

/** Call it on every client. With no GM online, the tab that posted the card does what its user may. */
export function dispatch(card: Card, { postedHere }: { postedHere: boolean }): void {
  const { id } = card.parent;
  if (!id || card.status !== "pending") return;
  if (game.users.activeGM) execute(() => carryOut(id, () => true));
  else if (postedHere) void executorQueue(() => attempt(() => carryOut(id, (step) => step.changes?.isOwner === true)));
}

export async function catchUpOnCards(): Promise<void> {
  const waiting = pendingCards().filter((card) => !isRolling(card.parent));
  for (const card of waiting.sort(oldestFirst)) await carryOut(card.parent.id ?? "", () => true);
}
