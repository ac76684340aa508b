import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { resolve } from "node:path";
import { WebSocketServer } from "ws";
import { isSeat, ROUTE_PREFIX, SEATS } from "../common/constants.ts";
import { isLocal, serve } from "./files.ts";
import { Room } from "./room.ts";
import { seedWorld, type Seed } from "./seed.ts";
import { readManifest, readSystemPacks } from "./system.ts";
import { World } from "./world.ts";

export interface TableOptions {
  /** The built system, with its system.json. */
  systemDir: string;
  /** The built client of the table. */
  clientDir: string;
  dataDir: string;
  /** 0 picks a free port. */
  port: number;
  /** What a new data folder starts with. */
  seed?: Seed;
  /** The system's settings that it starts with, by key. */
  settings?: Record<string, unknown>;
}

export interface Table {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

function userIdOf(request: IncomingMessage): string | undefined {
  const [path, query] = (request.url ?? "").split("?");
  const seat = new URLSearchParams(query).get("user");
  return isLocal(request) && path === `${ROUTE_PREFIX}socket` && isSeat(seat) ? SEATS[seat]._id : undefined;
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (cause) {
    const { code } = Object(cause);
    if (code !== "EADDRINUSE") throw cause;
    throw Object.assign(new Error(`Port ${port} is already in use. Choose another.`, { cause }), { code });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function startTable({
  systemDir,
  clientDir,
  dataDir,
  port,
  seed = "example",
  settings,
}: TableOptions): Promise<Table> {
  const manifest = await readManifest(systemDir);
  const world = new World(resolve(dataDir), manifest, await readSystemPacks(systemDir, manifest));
  seedWorld(world, seed, settings);

  const roots = { systemId: manifest.id, systemDir: resolve(systemDir), clientDir: resolve(clientDir) };
  const room = new Room(world, roots);
  const server = createServer((request, response) => void serve(request, response, roots));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const userId = userIdOf(request);
    if (userId) sockets.handleUpgrade(request, stream, head, (socket) => room.join(socket, userId));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });

  return {
    url: `http://${LOOPBACK}:${await listen(server, port)}/`,
    async close() {
      const closed = new Promise((done) => server.close(done));
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
