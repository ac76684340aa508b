import type { WebSocket } from "ws";
import { asData, messageOf } from "../common/objects.ts";
import { isGM } from "../common/permissions.ts";
import type { Notice, Request } from "../common/protocol.ts";
import { readTemplate, type Roots } from "./files.ts";
import { modify } from "./modify.ts";
import { summarize, type World } from "./world.ts";

interface Tab {
  socket: WebSocket;
  userId: string;
  sceneId: string | null;
}

/** The open tabs. Requests are handled one at a time, so all tabs see changes in one order. */
export class Room {
  readonly #tabs = new Set<Tab>();

  constructor(
    readonly world: World,
    readonly roots: Roots,
  ) {}

  join(socket: WebSocket, userId: string): void {
    const tab: Tab = { socket, userId, sceneId: null };
    this.#tabs.add(tab);
    socket.on("message", (bytes) => this.#receive(tab, String(bytes)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#tabs.delete(tab);
      this.#announcePresence(tab);
    });
    this.#send(tab, {
      kind: "welcome",
      userId,
      manifest: this.world.manifest,
      documents: this.world.documents(),
      packs: [...this.world.packs.values()].map(summarize),
      online: Object.fromEntries([...this.#tabs].map((other) => [other.userId, other.sceneId])),
    });
    this.#announcePresence(tab);
  }

  #receive(tab: Tab, text: string): void {
    let requestId: number | undefined;
    try {
      const request: Request & { requestId?: number } = JSON.parse(text);
      requestId = request.requestId;
      const answer = this.#handle(tab, request);
      if (answer) this.#send(tab, { ...answer, requestId });
    } catch (error) {
      this.#send(tab, { kind: "refused", reason: messageOf(error), requestId });
    }
  }

  /** Tells the other tabs what they must know, and returns the answer for the tab that asked. */
  #handle(tab: Tab, request: Request): Notice | undefined {
    const { world } = this;
    const { userId } = tab;
    const user = asData(world.shelf("User").get(userId));
    switch (request.kind) {
      case "modify": {
        const { operation } = request;
        for (const step of modify(world, user, operation)) {
          this.#broadcast({ kind: "modified", operation: step, userId }, step === operation ? tab : undefined);
        }
        return { kind: "modified", operation, userId };
      }
      case "readPack": {
        const { shelf } = world.pack(request.pack);
        return { kind: "packRead", documents: shelf.all().filter(({ _id }) => _id === (request.id ?? _id)) };
      }
      case "createPack": {
        if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to create a compendium.`);
        const pack = summarize(world.createPack(request.name, request.label, request.type));
        this.#broadcast({ kind: "packCreated", pack }, tab);
        return { kind: "packCreated", pack };
      }
      case "readTemplate":
        return { kind: "templateRead", text: readTemplate(request.path, this.roots) };
      case "view":
        tab.sceneId = request.sceneId;
        return void this.#announcePresence(tab);
      case "emit": {
        const { event, args } = request;
        const declared = world.manifest.socket && event === `system.${world.manifest.id}`;
        if (event.startsWith("system.") && !declared) throw new Error(`The manifest opens no socket for "${event}".`);
        return void this.#broadcast({ kind: "emitted", event, args, userId }, tab);
      }
      default:
        throw new Error("The practice table does not know this request.");
    }
  }

  #announcePresence(tab: Tab): void {
    const { userId } = tab;
    const open = this.#tabs.has(tab) ? tab : [...this.#tabs].find((other) => other.userId === userId);
    this.#broadcast({ kind: "presence", userId, active: open !== undefined, sceneId: open?.sceneId ?? null }, tab);
  }

  #broadcast(notice: Notice, except?: Tab): void {
    for (const tab of this.#tabs) if (tab !== except) this.#send(tab, notice);
  }

  #send({ socket }: Tab, notice: Notice): void {
    socket.send(JSON.stringify(notice));
  }
}
