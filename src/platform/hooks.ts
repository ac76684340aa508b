/** The hooks that modules can listen to around each act. docs/macros.md describes them, and they are released. */
import { Refusal } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

type Actor = Actor.Implementation;
type Item = Item.Implementation;
type Message = ChatMessage.Implementation;

/** Two levels or, in Dungeon Rift, two Ranks' places on the ladder, counted from 1, with the Ranks themselves. */
export interface Steps {
  from: number;
  to: number;
  ranks?: { from: string; to: string };
}

/** Some items of one kind, or coins of the currency with this id. */
interface LotFacts {
  name: string;
  currency: string | null;
  quantity: number;
}

/** `from` or `to` is null where it is a reward card. */
export interface TransferFacts {
  from: Actor | null;
  to: Actor | null;
  lots: LotFacts[];
  undo: boolean;
  message: Message;
}

/** For each act, what its `pre…` hook is given, and what its result hook is given. */
interface Acts {
  test: { before: [actor: Actor, test: { formula: readonly string[] }]; after: [actor: Actor, message: Message] };
  attack: {
    before: [actor: Actor, item: Item | null, targets: Actor[]];
    after: [actor: Actor, item: Item | null, message: Message];
  };
  technique: {
    before: [actor: Actor, item: Item, targets: Actor[]];
    after: [actor: Actor, item: Item, message: Message];
  };
  /** A negative amount is healing. A `preDamage` listener may change `amount`. */
  damage: {
    before: [actor: Actor, damage: { amount: number; message: Message }];
    after: [actor: Actor, damage: { amount: number; message: Message }];
  };
  condition: { before: [actor: Actor, condition: { name: string }]; after: [actor: Actor, condition: Item] };
  clock: { before: [clock: Actor, move: { segments: number }]; after: [clock: Actor, move: { segments: number }] };
  level: {
    before: [actor: Actor, levels: Steps];
    after: [actor: Actor, levels: Steps];
  };
  consume: {
    before: [actor: Actor, item: Item, targets: Actor[]];
    after: [actor: Actor, item: Item, message: Message];
  };
  transfer: { before: [transfer: TransferFacts]; after: [transfer: TransferFacts] };
  reward: { before: [reward: { title: string; lots: LotFacts[] }]; after: [message: Message] };
  death: { before: [actor: Actor]; after: [actor: Actor] };
}

type Act = keyof Acts;

const PRE_NAMES = {
  test: "preTest",
  attack: "preAttack",
  technique: "preTechnique",
  damage: "preDamage",
  condition: "preCondition",
  clock: "preClock",
  level: "preLevel",
  consume: "preConsume",
  transfer: "preTransfer",
  reward: "preReward",
  death: "preDeath",
} as const satisfies Record<Act, string>;

type PreName = (typeof PRE_NAMES)[Act];

/** The same hooks with any arguments, because Foundry's types cannot match them to a name that is put together. */
type ActHooks = Record<`fratura-e-lua.${Act | PreName}`, (...args: unknown[]) => boolean | undefined>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Extending is how the hooks are added.
    interface HookConfig extends ActHooks {}
  }
}

/** Calls `fratura-e-lua.pre<Act>`. Returns false if a listener cancelled the act. */
export function callPreHook<Name extends Act>(act: Name, ...args: Acts[Name]["before"]): boolean {
  return Hooks.call<keyof ActHooks>(`${SYSTEM_ID}.${PRE_NAMES[act]}`, ...args);
}

/** Calls the `pre…` hook inside a card's step, where a cancelled act must say on the card why nothing happened. */
export function requirePreHook<Name extends Act>(act: Name, ...args: Acts[Name]["before"]): void {
  if (!callPreHook(act, ...args)) throw new Refusal("FL.Refusal.cancelled");
}

/** Calls `fratura-e-lua.<act>`, once the act has happened. */
export function callResultHook<Name extends Act>(act: Name, ...args: Acts[Name]["after"]): void {
  Hooks.callAll<keyof ActHooks>(`${SYSTEM_ID}.${act}`, ...args);
}
