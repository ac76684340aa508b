import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { SEATS } from "../../tools/table/common/constants.ts";
import { startTable } from "../../tools/table/server/index.ts";
import { buildFixture } from "./fixture/index.ts";

const NARA = "heroNara00000001";
const SCENE = { type: "Scene", id: "sceneExample0001" };
let folder, options, table;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "table-test-"));
  const systemDir = await buildFixture(join(folder, "system"));
  options = { systemDir, clientDir: join(systemDir, "heroes"), dataDir: join(folder, "world"), port: 0 };
  table = await startTable(options);
});

afterEach(async () => {
  await table.close();
  await rm(folder, { recursive: true });
});

const socketUrl = (seat) => `${table.url.replace("http", "ws")}mesa/socket?user=${seat}`;

async function sit(seat) {
  const socket = new WebSocket(socketUrl(seat));
  const notices = [];
  socket.on("message", (text) => notices.push(JSON.parse(text)));
  await once(socket, "message");
  let lastId = 0;
  async function ask(request) {
    const requestId = ++lastId;
    socket.send(JSON.stringify({ ...request, requestId }));
    while (!notices.some((notice) => notice.requestId === requestId)) await once(socket, "message");
    const answer = notices.find((notice) => notice.requestId === requestId);
    if (answer.kind === "refused") throw new Error(answer.reason);
    return answer;
  }
  async function modify(action, type, entry, place = {}) {
    const operation = { action, type, entries: [entry].flat(), parents: [], pack: null, options: {}, ...place };
    return (await ask({ kind: "modify", operation })).operation.entries[0];
  }
  return { socket, notices, ask, modify, world: notices[0].documents };
}

async function restart() {
  await table.close();
  table = await startTable(options);
  return sit("gm");
}

describe("the world", () => {
  test("starts from the packs' examples", async () => {
    const { world } = await sit("gm");
    expect(world.Actor).toMatchObject([
      {
        name: "Nara",
        items: [{ name: "Rope" }],
        ownership: { [SEATS.player1._id]: 3 },
        _stats: { compendiumSource: `Compendium.fixture.heroes.Actor.${NARA}`, systemVersion: "1.2.3" },
      },
    ]);
    expect(world.User.map(({ character }) => character)).toEqual([null, null, NARA, null]);
    expect(world.Scene).toMatchObject([{ active: true, grid: { size: 100, units: "m" } }]);
  });

  test("has only users when it is seeded empty", async () => {
    Object.assign(options, { dataDir: join(folder, "other"), seed: "empty" });
    const { world } = await restart();
    expect(Object.keys(world).filter((type) => world[type].length)).toEqual(["User"]);
  });

  test("outlasts a restart, in order, and is not seeded again", async () => {
    const gm = await sit("gm");
    await gm.modify("delete", "Actor", { _id: NARA });
    const names = [..."ABCDEFGH"];
    await gm.modify(
      "create",
      "Actor",
      names.map((name) => ({ name, type: "hero" })),
    );
    expect((await restart()).world.Actor.map(({ name }) => name)).toEqual(names);
    expect(await readdir(join(options.dataDir, "actors"))).toHaveLength(8);
  });

  test("names a corrupt file, an unusable folder and a busy port", async () => {
    await expect(startTable({ ...options, port: Number(new URL(table.url).port) })).rejects.toThrow(/already in use/);
    const file = join(options.dataDir, "actors", `${NARA}.json`);
    await writeFile(file, "{");
    await expect(startTable(options)).rejects.toThrow(`${file} is corrupt`);
    await expect(startTable({ ...options, dataDir: file })).rejects.toThrow(/cannot be written to/);
  });

  test("refuses a manifest that Foundry warns of, and a pack too new for its oldest Foundry", async () => {
    const file = join(options.systemDir, "system.json");
    const manifest = JSON.parse(await readFile(file, "utf8"));
    await writeFile(file, JSON.stringify({ ...manifest, type: "system" }));
    await expect(startTable(options)).rejects.toThrow('does not know the key "type"');
    await writeFile(file, JSON.stringify({ ...manifest, compatibility: { minimum: "13.99" } }));
    await expect(startTable(options)).rejects.toThrow("is stamped 13.347, which Foundry 13.99 cannot open");
  });

  test("keeps one scene active", async () => {
    await (await sit("gm")).modify("create", "Scene", { name: "Cave", active: true });
    expect((await restart()).world.Scene.map(({ active }) => active)).toEqual([false, true]);
  });
});

describe("a change", () => {
  test.each([
    ["create", "Actor", { name: "X", type: "hero" }],
    ["create", "Token", { actorId: NARA }, { parents: [SCENE] }],
    ["create", "ChatMessage", { author: SEATS.gm._id }],
    ["create", "Setting", { key: "a.b", value: "1" }],
    ["create", "Item", { name: "X", type: "gear" }, { parents: [{ type: "Actor", id: NARA }] }],
    ["update", "Actor", { _id: NARA, name: "X" }],
    ["update", "User", { _id: SEATS.player1._id, flags: {} }],
    ["update", "User", { _id: SEATS.player2._id, role: 4 }],
    ["delete", "Actor", { _id: NARA }],
  ])("is refused to a player: %s %s %j", async (...request) => {
    await expect((await sit("player2")).modify(...request)).rejects.toThrow(/lacks permission/);
  });

  test("to a message is open to its author and to GMs alone", async () => {
    const [gm, author, other] = [await sit("gm"), await sit("player1"), await sit("player2")];
    const { _id } = await author.modify("create", "ChatMessage", { author: SEATS.player1._id });
    await author.modify("update", "ChatMessage", { _id, content: "a" });
    await gm.modify("update", "ChatMessage", { _id, content: "b" });
    await expect(other.modify("update", "ChatMessage", { _id, content: "c" })).rejects.toThrow(/permission/);
    await expect(author.modify("update", "ChatMessage", { _id, author: SEATS.gm._id })).rejects.toThrow(/permission/);
    const seen = other.notices.filter(({ kind }) => kind === "modified");
    expect(seen.map(({ operation }) => operation.entries[0].content)).toEqual([undefined, "a", "b"]);
  });

  test.each([
    [{ name: "X", type: "ghost" }, /not a type of Actor/],
    [{ name: "X", type: "hero", items: [{ type: "ghost" }] }, /not a type of Item/],
    [{ name: "X", type: "hero", _id: NARA }, /already exists/],
    [{ name: "X", type: "hero", _id: "short" }, /not a valid _id/],
  ])("is refused whole when one entry is bad: %j", async (bad, reason) => {
    await expect((await sit("gm")).modify("create", "Actor", [{ name: "Good", type: "hero" }, bad])).rejects.toThrow(
      reason,
    );
    expect((await restart()).world.Actor).toHaveLength(1);
  });

  test("loses the HTML that Foundry strips, in declared fields only", async () => {
    const html = '<p data-a="1" onclick="x()">Hi<svg></svg></p>';
    const system = { bio: html, notes: { a: { text: html } }, plain: html };
    const patch = await (await sit("player1")).modify("update", "Actor", { _id: NARA, system });
    const clean = '<p data-a="1">Hi</p>';
    expect(patch.system).toEqual({ bio: clean, notes: { a: { text: clean } }, plain: html });
    expect(patch._stats.lastModifiedBy).toBe(SEATS.player1._id);
  });

  test("reaches a world pack but not the system's", async () => {
    const gm = await sit("gm");
    const hero = { name: "X", type: "hero" };
    await expect(gm.modify("create", "Actor", hero, { pack: "fixture.heroes" })).rejects.toThrow(/locked/);
    await gm.ask({ kind: "createPack", name: "mine", label: "Mine", type: "Actor" });
    await gm.modify("create", "Actor", hero, { pack: "world.mine" });
    expect((await (await restart()).ask({ kind: "readPack", pack: "world.mine" })).documents).toMatchObject([hero]);
  });
});

test("a template is read from the system's folder, and from nowhere outside it", async () => {
  const player = await sit("player1");
  await writeFile(join(folder, "outside.hbs"), "");
  const read = (path) => player.ask({ kind: "readTemplate", path });
  expect(JSON.parse((await read("systems/fixture/system.json")).text)).toMatchObject({ id: "fixture" });
  for (const path of ["systems/fixture/missing.hbs", "systems/fixture/../outside.hbs"])
    await expect(read(path)).rejects.toThrow(`The template "${path}" does not exist.`);
});

test("a user is online until their last tab closes", async () => {
  const [watcher, first, second] = [await sit("player1"), await sit("gm"), await sit("gm")];
  const seen = () => watcher.notices.filter(({ kind }) => kind === "presence").map(({ active }) => active);
  first.socket.close();
  await vi.waitFor(() => expect(seen()).toEqual([true, true, true]));
  second.socket.close();
  await vi.waitFor(() => expect(seen()).toEqual([true, true, true, false]));
});

describe("the server", () => {
  async function status(path, headers = {}) {
    const [response] = await once(get({ host: "127.0.0.1", port: new URL(table.url).port, path, headers }), "response");
    response.resume();
    return response.statusCode;
  }

  test.each([
    ["/?user=gm", 302],
    ["/mesa/nara.json", 200],
    ["/mesa/systems/fixture/system.json", 200],
    ["/systems/fixture/system.json", 404],
    ["/mesa/..%2Fsystem.json", 404],
    ["/mesa/%", 404],
  ])("answers %s with %i", async (path, code) => {
    expect(await status(path)).toBe(code);
  });

  test("refuses other sites and unknown users", async () => {
    expect(await status("/mesa/nara.json", { host: "other.test" })).toBe(403);
    for (const [seat, origin] of [["gm", "http://other.test"], ["nobody"]]) {
      await expect(once(new WebSocket(socketUrl(seat), { origin }), "open")).rejects.toThrow(/403/);
    }
  });
});
