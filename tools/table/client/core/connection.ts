import { ROUTE_PREFIX } from "../../common/constants.ts";
import type { Notice, Request, Welcome } from "../../common/protocol.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";

/** Applies a notice to this tab. Its result answers the request that caused the notice. */
type Receiver = (notice: Notice) => unknown;

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
let socket: WebSocket | undefined;
let receive: Receiver = () => undefined;
let lastRequestId = 0;
let held: string[] | null = null;
let outbox = Promise.resolve();
/** Other tabs' news waits here until start-up is over. */
let backlog: Notice[] | null = [];

function deliver(notice: Notice): void {
  const asker = waiting.get(notice.requestId ?? 0);
  waiting.delete(notice.requestId ?? 0);
  try {
    if (notice.kind === "refused") throw new Error(notice.reason);
    const result = notice.kind === "templateRead" ? notice.text : receive(notice);
    asker?.resolve(result);
  } catch (error) {
    if (asker) asker.reject(error);
    else console.error(error);
  }
}

export function deliverBacklog(): void {
  const notices = backlog ?? [];
  backlog = null;
  notices.forEach(deliver);
}

export function connect(seat: string, receiver: Receiver): Promise<Welcome> {
  receive = receiver;
  const opened = new WebSocket(`ws://${location.host}${ROUTE_PREFIX}socket?user=${encodeURIComponent(seat)}`);
  socket = opened;
  return new Promise((resolve, reject) => {
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      const notice: Notice = JSON.parse(data);
      if (notice.kind === "welcome") return resolve(notice);
      if (backlog && notice.requestId === undefined) return void backlog.push(notice);
      if (notice.kind === "modified") deliverBacklog();
      deliver(notice);
    };
    opened.onclose = () => {
      const error = new Error(i18n.localize("TABLE.Core.Disconnected"));
      reject(error);
      for (const asker of waiting.values()) asker.reject(error);
      waiting.clear();
      Hooks.callAll("practiceTable.disconnected");
    };
  });
}

/** Sends a request that has no answer. Held writes do not hold it. */
export function tell(request: Request): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

function sendWrite(text: string): void {
  if (held) return void held.push(text);
  const delay = practiceTable.latency ? new Promise((done) => setTimeout(done, practiceTable.latency)) : null;
  outbox = outbox.then(() => delay).then(() => socket?.send(text));
}

export function ask(request: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error(i18n.localize("TABLE.Core.Disconnected"));
    const text = JSON.stringify({ ...request, requestId: ++lastRequestId });
    waiting.set(lastRequestId, { resolve, reject });
    if (request.kind === "modify") sendWrite(text);
    else socket.send(text);
  });
}

/** The global through which tests slow this tab's network down. */
export const practiceTable = {
  /** Milliseconds that each write takes to leave. */
  latency: 0,

  /** How many requests have had no answer yet. */
  get pending(): number {
    return waiting.size;
  },

  holdWrites(): void {
    held ??= [];
  },

  releaseWrites(): void {
    const writes = held ?? [];
    held = null;
    writes.forEach(sendWrite);
  },
};
