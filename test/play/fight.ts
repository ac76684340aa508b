/** What the tests of abilities and their cards share. */

export const dice = (sides, ...faces) => faces.map((face): [number, number] => [sides, face]);

export const conditionsOn = ({ actor }) =>
  [...actor.items].flatMap(({ type, name }) => (type === "condition" ? name : [])).sort();

export const vidaOf = ({ actor }) => actor.system.vida.value;
export const energiaOf = ({ actor }) => actor.system.energia.value;

export const latest = (tab, type) => tab.game.messages.filter((message) => message.type === type).at(-1);

/** The names of the buttons that a reader has on a card. */
export async function buttonsOn(tab, message) {
  const element = await tab.render(message);
  return [...element.querySelectorAll("[data-button]")].map(({ dataset }) => dataset.button);
}

/** Uses a token's item on these targets, with no dialog, and returns its card. */
export async function use(table, tab, token, name, ...targets) {
  tab.target(...targets);
  const card = await tab.api.combat.use(tab.find(token).actor.items.getName(name), { skipDialog: true });
  await table.settle();
  return card;
}

/** Starts an actor's turn outside combat with these dice, and returns its card. */
export async function runTurn(table, gm, { actor }, ...faces) {
  gm.loadDice(...faces);
  await gm.api.conditions.runTurn(actor);
  await table.settle();
  return latest(gm, "turn");
}

export async function update(table, { actor }, system) {
  await actor.update({ system });
  await table.settle();
}

export const technique = (name, system) => ({ name, type: "technique", system });

/** Neither regenerates, so that a turn changes only what a test is about. */
export const NO_REGENERATION = { lua: { regeneration: { vida: "0", energia: "0" } } };

export const setRules = (gm, rules) => gm.game.settings.set(gm.game.system.id, "houseRules", rules);
