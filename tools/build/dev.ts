// `npm run dev`: rebuilds the system on every save, and reloads the practice table's tabs with it.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, createServer, type Plugin, type ViteDevServer } from "vite";
import { ROUTE_PREFIX } from "../table/common/constants.ts";
import { startTable, type Table } from "../table/server/index.ts";
import { DIST, messageOf, ROOT } from "./project.ts";

const TABLE_SOURCES = join(ROOT, "tools/table");

const { values: options } = parseArgs({
  options: {
    data: { type: "string", default: join(ROOT, ".cache/dev-world") },
    port: { type: "string", default: "30002" },
  },
});

/** Vite serves the table's page from its sources, and passes the system's files and the socket on to its server. */
async function servePage(tableUrl: string): Promise<ViteDevServer> {
  const server = await createServer({
    configFile: false,
    root: TABLE_SOURCES,
    base: ROUTE_PREFIX,
    cacheDir: join(ROOT, ".cache/vite"),
    clearScreen: false,
    plugins: [
      {
        name: "reopen-sheets",
        transformIndexHtml: {
          order: "pre",
          handler: () => [{ tag: "script", attrs: { type: "module", src: "/client/reopen-sheets.ts" } }],
        },
      },
    ],
    server: {
      host: "127.0.0.1",
      port: Number(options.port),
      proxy: {
        [`${ROUTE_PREFIX}systems/`]: { target: tableUrl },
        [`${ROUTE_PREFIX}socket`]: { target: tableUrl, ws: true },
      },
    },
  });
  await server.listen();
  server.printUrls();
  return server;
}

let table: Table | undefined;
let page: ViteDevServer | undefined;

/** The table reads the manifest and the packs when it starts, so each build starts it again, on the same port. */
async function showBuild(): Promise<void> {
  await table?.close();
  const port = table ? Number(new URL(table.url).port) : 0;
  table = await startTable({ systemDir: DIST, clientDir: TABLE_SOURCES, dataDir: options.data, port });
  if (page) page.ws.send({ type: "full-reload" });
  else page = await servePage(table.url);
}

const practiceTable: Plugin = {
  name: "practice-table",
  writeBundle: {
    order: "post",
    sequential: true,
    handler: () => showBuild().catch((error) => console.error(`The table could not start. ${messageOf(error)}`)),
  },
};

await build({
  configFile: join(ROOT, "vite.config.ts"),
  logLevel: "warn",
  clearScreen: false,
  plugins: [practiceTable],
  build: { watch: {} },
});
