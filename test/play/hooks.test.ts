/** The hooks around an attack's steps. Those of tests, clocks, levels and deaths are tested with their features. */
import { conditionsOn, dice, technique, use, vidaOf } from "./fight.ts";
import { expect, test } from "./harness/index.ts";

const ACTS = ["technique", "attack", "damage", "condition"];
const preName = (act) => `pre${act[0].toUpperCase()}${act.slice(1)}`;

async function setUp(table) {
  const gm = await table.start("lua");
  const venom = technique("Venom", {
    dice: "1d4",
    effects: [{ type: "condition", to: "targets", condition: { name: "Poisoned" } }],
  });
  const snake = await table.place({ name: "Snake", type: "luaNpc", items: [venom] });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" }, { at: [1, 0], token: { disposition: 1 } });
  const on = (name, listener) => gm.window.Hooks.on(`fratura-e-lua.${name}`, listener);
  /** Rolls 24 against a Defesa Total of 10. */
  async function bite() {
    gm.loadDice([20, 20], ...dice(4, 4));
    const card = await use(table, gm, snake, "Venom", wolf);
    if (card) await gm.click(card, "defend", { choice: "passive" });
    if (card) await gm.click(card, "apply");
    return card;
  }
  return { gm, wolf, on, bite };
}

test("each act calls its pre hook and then its result hook, with the documented arguments", async ({ table }) => {
  const { wolf, on, bite } = await setUp(table);
  const heard: string[] = [];
  const describe = (value) =>
    Array.isArray(value) ? `[${value.map(describe)}]` : (value.name ?? value.amount ?? value.documentName);
  for (const name of ACTS.flatMap((act) => [preName(act), act])) {
    on(name, (...args) => void heard.push([name, ...args.map(describe)].join(" ")));
  }
  await bite();
  const damage = 100 - vidaOf(wolf);
  expect(damage).toBeGreaterThan(0);
  expect(heard.slice(0, 4)).toEqual([
    "preTechnique Snake Venom [Wolf]",
    "preAttack Snake Venom [Wolf]",
    "technique Snake Venom ChatMessage",
    "attack Snake Venom ChatMessage",
  ]);
  expect(heard.slice(4).sort()).toEqual([
    "condition Wolf Poisoned",
    `damage Wolf ${damage}`,
    "preCondition Wolf Poisoned",
    `preDamage Wolf ${damage}`,
  ]);
});

test.for(["preTechnique", "preAttack"])("%s cancels the use, and nothing is posted", async (name, { table }) => {
  const { gm, on, bite } = await setUp(table);
  on(name, () => false);
  expect([await bite(), gm.game.messages.size]).toEqual([null, 0]);
});

test("preDamage may change the amount, and preCondition cancels only the condition", async ({ table }) => {
  const { wolf, on, bite } = await setUp(table);
  on("preDamage", (_actor, damage) => void (damage.amount = 3));
  on("preCondition", () => false);
  await bite();
  expect([vidaOf(wolf), conditionsOn(wolf)]).toEqual([97, []]);
});

test("preDamage cancels the blow, and the card says so", async ({ table }) => {
  const { gm, wolf, on, bite } = await setUp(table);
  on("preDamage", () => false);
  const card = await bite();
  expect([vidaOf(wolf), conditionsOn(wolf)]).toEqual([100, []]);
  expect(await gm.read(card)).toMatch(/cancel/i);
});
