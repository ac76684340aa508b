import { EventEmitter } from "node:events";
import { setImmediate as nextTask, setTimeout as sleep } from "node:timers/promises";

/** Connects tabs to the table's server in memory, and knows when they have stopped talking. */
export class Network {
  #sent = 0;

  constructor(private readonly room) {}

  /** A class that stands in for a tab's `WebSocket`. */
  socketFor(userId: string) {
    const { room } = this;
    const later = (deliver: () => void) => {
      this.#sent++;
      setImmediate(deliver);
    };
    return class Socket {
      static OPEN = 1;
      static opened: Socket;
      readyState = Socket.OPEN;
      onmessage = (_event) => {};
      #server = Object.assign(new EventEmitter(), {
        send: (data: string) => later(() => this.readyState === Socket.OPEN && this.onmessage({ data })),
      });

      constructor() {
        Socket.opened = this;
        room.join(this.#server, userId);
      }

      send(text: string) {
        later(() => this.#server.emit("message", text));
      }

      close() {
        this.readyState = 3;
        later(() => this.#server.emit("close"));
      }
    };
  }

  /** Resolves once no message is under way and no tab has anything left to send. Held writes stay held. */
  async settle() {
    for (let seen = -1; seen !== this.#sent;) {
      seen = this.#sent;
      await nextTask();
      await nextTask();
      if (seen === this.#sent) await sleep(1);
    }
  }
}
