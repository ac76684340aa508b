import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { ROUTE_PREFIX } from "../common/constants.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export interface Roots {
  systemId: string;
  systemDir: string;
  clientDir: string;
}

/** Only our own pages may talk to the table: not another site, nor a name that was pointed at loopback. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function locate(pathname: string, { systemId, systemDir, clientDir }: Roots): string {
  const systemPrefix = `${ROUTE_PREFIX}systems/${systemId}/`;
  const [prefix, root] = pathname.startsWith(systemPrefix) ? [systemPrefix, systemDir] : [ROUTE_PREFIX, clientDir];
  const path = join(root, decodeURIComponent(pathname.slice(prefix.length)) || "index.html");
  if (!pathname.startsWith(prefix) || !path.startsWith(join(root, sep))) throw new Error("Outside the served folders.");
  return path;
}

export function readTemplate(path: string, roots: Roots): string {
  try {
    return readFileSync(locate(ROUTE_PREFIX + path.replace(/^\//, ""), roots), "utf8");
  } catch (cause) {
    throw new Error(`The template "${path}" does not exist.`, { cause });
  }
}

export async function serve(request: IncomingMessage, response: ServerResponse, roots: Roots): Promise<void> {
  const refuse = (status: number, text: string): void =>
    void response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
  if (!isLocal(request)) return refuse(403, "The practice table answers only its own pages, on this computer.");
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "Only GET and HEAD are served.");
  try {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/" || `${pathname}/` === ROUTE_PREFIX) {
      return void response.writeHead(302, { location: ROUTE_PREFIX + search }).end();
    }
    const path = locate(pathname, roots);
    const body = await readFile(path);
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" });
    response.end(body);
  } catch {
    refuse(404, "Not found.");
  }
}
