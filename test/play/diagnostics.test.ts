/** The checks that need no canvas, sidebar or worker. `diagnostics.spec.ts` has the others. */
import { expect, test } from "./harness/index.ts";

const IN_A_BROWSER = ["clockToken", "floatingCards", "workers"];

async function run(gm, only?: string) {
  const { CHECKS } = await gm.import("diagnostics/run.ts");
  const all = { ...CHECKS };
  for (const id of Object.keys(all))
    if (only ? id !== only : IN_A_BROWSER.includes(id)) Reflect.deleteProperty(CHECKS, id);
  try {
    return [...(await gm.api.diagnostics.run())];
  } finally {
    Object.assign(CHECKS, all);
  }
}

const sizes = ({ game }) => [game.actors.size, game.scenes.size, game.messages.size];

test.for(["rift", "lua"] as const)(
  "the checks pass in a %s world, unseen, and leave nothing",
  async (game, { table }) => {
    const gm = await table.start(game);
    const player = await table.join("player1");
    // The GM's newest tab is the executor, so the first tab's checks wait for another.
    await table.join("gm");
    const seen: string[] = [];
    const arrived = new Set();
    for (const type of ["Actor", "Scene", "ChatMessage"]) {
      player.window.Hooks.on(`create${type}`, (document) => {
        arrived.add(type);
        if (document.visible || document.isRoll) seen.push(`${type} ${document.type}`);
      });
    }
    const before = sizes(gm);

    const results = await run(gm);
    await table.settle();
    expect(results.filter(({ status }) => status !== "pass")).toEqual([]);
    expect(results).toHaveLength(9);
    expect([arrived.size, seen, player.notifications]).toEqual([3, [], []]);
    expect(sizes(gm)).toEqual(before);
    await expect(player.api.diagnostics.run()).rejects.toThrow(/GM/);
    expect(gm.api.diagnostics.report(results)).toMatch(
      /^fratura-e-lua \d.*\nFoundry VTT 14\.\d+\n.*\nModules: none\n\npass test\n/,
    );
  },
);

/** Wraps a method until the returned function is called. */
function wrap(owner, name, wrapper) {
  const original = owner[name];
  owner[name] = function (...args) {
    return wrapper.call(this, (...passed) => original.apply(this, passed), ...args);
  };
  return () => (owner[name] = original);
}

function listen({ Hooks }, hook, listener) {
  const id = Hooks.on(hook, listener);
  return () => Hooks.off(hook, id);
}

const actors = (window) => window.CONFIG.Actor.documentClass.prototype;
const ignoringKeepId = (owner) =>
  wrap(owner, "createDocuments", (create, data, options) => create(data, { ...options, keepId: false }));

/** For each check, a Foundry that behaves otherwise, and what the check must then say. */
const BREAKS = [
  ["test", /no card/, (window) => listen(window, "renderChatMessageHTML", (_message, html) => html.replaceChildren())],
  ["attack", /not applied/, (window) => listen(window, "preUpdateActor", () => false)],
  ["clock", /did not fire/, (window) => wrap(actors(window), "_preUpdate", () => true)],
  [
    "unlinkedUpdates",
    /updateActor hook/,
    (window) => wrap(window.Hooks, "callAll", (call, hook, ...args) => hook === "updateActor" || call(hook, ...args)),
  ],
  [
    "unlinkedUpdates",
    /wound/,
    (window) => listen(window, "preUpdateActor", (_actor, { system }) => void (system.vida.value = 2)),
  ],
  [
    "unlinkedDeletions",
    /still there/,
    (window) => listen(window, "preUpdateActor", (actor) => !actor.flags["fratura-e-lua"].spare),
  ],
  ["unlinkedDeletions", /keep the id/, (window) => listen(window, "preCreateItem", ({ actor }) => !actor.isToken)],
  ["messageIds", /keep the id/, (window) => ignoringKeepId(window.CONFIG.ChatMessage.documentClass)],
  [
    "clockPermissions",
    /ownership alone/,
    (window) =>
      wrap(actors(window), "testUserPermission", function (_test, user) {
        return user.isGM || this.ownership.default > 0;
      }),
  ],
  [
    "richText",
    /changed when/,
    (window) =>
      listen(window, "preCreateActor", (actor) => void actor.updateSource({ "system.description": "a &amp;lt; b" })),
  ],
  [
    "keys",
    /KeyK \(other\.open\)/,
    ({ game }) => {
      game.keybindings.actions.set("other.open", { editable: [{ key: "KeyK" }] });
      return () => game.keybindings.actions.delete("other.open");
    },
  ],
  ["test", /module may have/, (window) => listen(window, "preCreateActor", () => false)],
] as const;

test("each check fails on a Foundry that behaves otherwise, and still leaves nothing", async ({ table }) => {
  const gm = await table.start("rift");
  const before = sizes(gm);
  // A check waits ten seconds before it gives up.
  wrap(gm.window, "setTimeout", (setTimeout, run, delay) => setTimeout(run, delay === 50 ? 1 : delay));
  for (const [id, detail, breakIt] of BREAKS) {
    const mend = breakIt(gm.window);
    expect.soft(await run(gm, id)).toEqual([{ id, status: "fail", detail: expect.stringMatching(detail) }]);
    mend();
    await table.settle();
    expect(sizes(gm)).toEqual(before);
  }
});

test("what a reload left is removed, but not the documents of another GM's run", async ({ table }) => {
  const gm = await table.start("rift");
  const before = sizes(gm);
  const { createScene } = await gm.import("diagnostics/documents.ts");
  const { CHECKS } = await gm.import("diagnostics/run.ts");
  await CHECKS.attack(await createScene());
  await table.settle();
  const during = sizes(gm);
  expect(during.every((size, index) => size > before[index])).toBe(true);

  const other = await table.join("gm2");
  expect(sizes(other)).toEqual(during);
  await gm.leave();
  await table.join("gm");
  await expect.poll(() => sizes(other)).toEqual(before);
});
