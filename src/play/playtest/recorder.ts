/**
 * Keeps the playtest record, in the executor's tab. An entry is worked out whole from its card, the card's replies and
 * their receipts, so reading a card twice changes nothing. Writes have a queue of their own, and play never waits.
 */
import { cardOf } from "../../cards/registry.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { allClocks } from "../../data/actor/clocks.ts";
import { createdAt } from "../../data/receipts.ts";
import { execute, isExecutor, onTakeover } from "../../platform/executor.ts";
import { t } from "../../platform/i18n.ts";
import { serialQueue } from "../../platform/queue.ts";
import { attempt, notify } from "../../platform/refusal.ts";
import { Changes } from "./changes.ts";
import { type Ending, endingOf } from "./fight-facts.ts";
import { RecentPages, recordPack, write, writtenElsewhere } from "./pages.ts";
import { isRecording, recordFromNow, recordState, registerRecordSettings } from "./settings.ts";

type Message = ChatMessage.Implementation;

/** Every GM's tab remembers this many ended fights, in case it takes over before they are recorded. */
const ENDINGS_KEPT = 5;

/** The ids of what has changed since the last write. */
const due = { cards: new Set<string>(), clocks: new Set<string>(), combats: new Set<string>() };
let endings: Ending[] = [];
let seenUntil = 0;

const inOrder = serialQueue();
const told = new Set<string>();

function tellOnce(key: string): void {
  if (!told.has(key)) notify("warn", t(key));
  told.add(key);
}

function take(ids: Set<string>): string[] {
  const all = [...ids];
  ids.clear();
  return all;
}

const changedAt = (message: Message): number => message._stats.modifiedTime ?? createdAt(message);

async function writeWhatIsDue(): Promise<void> {
  if (!isExecutor()) return;
  if (recordPack()?.locked) return tellOnce("FL.Playtest.locked");
  const [{ since }, seen, ended] = [recordState(), seenUntil, endings.splice(0)];
  const cards = take(due.cards)
    .flatMap((id) => cardOf(game.messages.get(id)) ?? [])
    .filter(({ parent, replyTo }) => !replyTo && createdAt(parent) > since);
  const clocks = take(due.clocks).flatMap((id) => clockOf(game.actors.get(id)) ?? []);
  const combats = take(due.combats).flatMap((id) => game.combats.get(id) ?? []);
  const times = [
    ...cards.map(({ parent }) => createdAt(parent)),
    ...clocks.flatMap(({ receipts }) => Object.values(receipts).flatMap(({ at, undone }) => (undone ? at : []))),
    ...combats.map(({ _stats }) => _stats.createdTime ?? 0),
    ...ended.map((ending) => ending.createdAt),
  ];
  if (!since || times.length === 0) return;
  const pages = await RecentPages.since(times.reduce((a, b) => Math.min(a, b)));
  const changes = new Changes(pages);
  for (const combat of combats) changes.addCombat(combat);
  for (const card of cards) changes.addCard(card);
  for (const clock of clocks) changes.addClock(clock);
  for (const ending of ended) await changes.addEnd(ending);
  const batch = changes.batch(Math.max(seen, pages.seenUntil));
  if (batch.entries.length > 0 && (await write(batch))) tellOnce("FL.Playtest.dropped");
}

/** It passes through the executor's queue only to come after the steps that are waiting there. */
function schedule(): void {
  execute(() => void inOrder(() => attempt(writeWhatIsDue)), { once: "playtest" });
}

function note(kind: keyof typeof due, ids: (string | null | undefined)[]): void {
  if (ids.length === 0 || !isExecutor() || !isRecording()) return;
  for (const id of ids) due[kind].add(id ?? "");
  schedule();
}

function noteMessage(message: Message): void {
  const card = cardOf(message);
  if (!card || !isExecutor()) return;
  seenUntil = Math.max(seenUntil, changedAt(message));
  note("cards", [card.replyTo || message.id]);
}

/** Reads again whatever has changed since the last write, by this tab or by any other. */
async function catchUp(): Promise<void> {
  if (isRecording() !== Boolean(recordState().since)) await recordFromNow();
  if (!isRecording()) return;
  const from = Math.max(recordState().since, (await RecentPages.since(Infinity)).seenUntil);
  for (const message of game.messages) if (changedAt(message) >= from) noteMessage(message);
  const idsOf = (documents: { id: string | null }[]): (string | null)[] => documents.map(({ id }) => id);
  note("clocks", idsOf(allClocks().flatMap(({ takenBack, parent }) => (takenBack ? parent : []))));
  note("combats", idsOf(game.combats.filter(({ started }) => started)));
  schedule();
}

function onCombatEnded(combat: Combat.Implementation): void {
  if (!game.user.isGM || !combat.started || !isRecording()) return;
  endings = [...endings, endingOf(combat)].slice(-ENDINGS_KEPT);
  schedule();
}

export function registerRecorder(): void {
  registerRecordSettings(() => execute(catchUp));
  onTakeover(catchUp);
  // Deleting a card is not watched, so clearing the chat leaves the record as it is.
  Hooks.on("createChatMessage", noteMessage);
  Hooks.on("updateChatMessage", noteMessage);
  // A slow tab that has been replaced may still land what it read before.
  Hooks.on("updateJournalEntry", (page, changes) => note("cards", writtenElsewhere(page, changes)));
  Hooks.on("updateActor", ({ id }, changes) => {
    if (foundry.utils.hasProperty(changes, "system.takenBack")) note("clocks", [id]);
  });
  Hooks.on("updateCombat", ({ id }, { round }) => void (round === 1 && note("combats", [id])));
  for (const hook of ["createCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => void (parent?.started && note("combats", [parent.id])));
  }
  Hooks.on("deleteCombat", onCombatEnded);
}
