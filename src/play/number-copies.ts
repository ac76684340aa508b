/**
 * Numbers the unlinked tokens of one actor that share a name. Foundry's `appendNumber` would also number a lone boss,
 * and would count hidden tokens, so that a visible "Goblin (4)" told of three more. Here the visible are numbered first.
 */
import { fighterOf } from "../data/actor/fighter.ts";
import { numberIn, withNumber, withoutNumber } from "../platform/copy-names.ts";
import { execute } from "../platform/executor.ts";
import { SYSTEM_ID } from "../platform/system.ts";

type Placed = TokenDocument.Implementation;

declare global {
  interface SettingConfig {
    "fratura-e-lua.numberCopies": boolean;
  }
}

/** The tokens that are numbered along with this one, itself included once it is stored. */
function namesakesOf(token: Placed): Placed[] {
  if (token.actorLink || !fighterOf(token.baseActor) || !game.settings.get(SYSTEM_ID, "numberCopies")) return [];
  const name = withoutNumber(token.name);
  const isNamesake = (one: Placed): boolean =>
    !one.actorLink && one.actorId === token.actorId && withoutNumber(one.name) === name;
  return token.parent?.tokens.filter(isNamesake) ?? [];
}

/** Each keeps its number unless an earlier one has it, and the others get the lowest that are free. */
function giveNumbers(tokens: Placed[], taken: Set<number>): Map<Placed, number> {
  const numbers = new Map<Placed, number>();
  const give = (token: Placed, number: number): void => {
    numbers.set(token, number);
    taken.add(number);
  };
  for (const token of tokens) {
    const number = numberIn(token.name);
    if (number !== null && !taken.has(number)) give(token, number);
  }
  let free = 1;
  for (const token of tokens.filter((one) => !numbers.has(one))) {
    while (taken.has(free)) free += 1;
    give(token, free);
  }
  return numbers;
}

async function numberNamesakes(token: Placed): Promise<void> {
  const copies = namesakesOf(token);
  if (copies.length < 2) return;
  const [visible, hidden] = [copies.filter((one) => !one.hidden), copies.filter((one) => one.hidden)];
  const taken = new Set<number>();
  const shown = giveNumbers(visible, taken);
  // The only one in sight needs no number, and a "(1)" would tell of the others.
  const numbers = [...(visible.length > 1 ? shown : []), ...giveNumbers(hidden, taken)];
  const updates = numbers.flatMap(([{ id, name }, number]) =>
    numberIn(name) === number ? [] : { _id: id, name: withNumber(name, number) },
  );
  if (updates.length) await token.parent?.updateEmbeddedDocuments("Token", updates);
}

function numberLater(token: Placed | null): void {
  if (!token || token.actorLink) return;
  execute(() => numberNamesakes(token), { once: `number ${token.parent?.id} ${token.actorId} ${token.name}` });
}

/** A token drops its number as it comes into sight, if that number could tell how many are hidden. */
function nameInSight(token: Placed): string {
  const hidesOthers = namesakesOf(token).some((one) => one.hidden && one !== token);
  return hidesOthers ? withoutNumber(token.name) : token.name;
}

/** A combatant takes its name from its token only when it is prepared. */
function renameCombatants({ id }: Placed): void {
  const named = game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ tokenId }) => tokenId === id));
  for (const combatant of named) combatant.reset();
  if (named.length) void ui.combat?.render();
}

export function keepCopiesNumbered(): void {
  Hooks.on("preCreateToken", (token) => {
    if (!token.hidden && nameInSight(token) !== token.name) token.updateSource({ name: nameInSight(token) });
  });
  Hooks.on("preUpdateToken", (token, changes) => {
    if (token.hidden && changes.hidden === false) changes.name ??= nameInSight(token);
  });
  Hooks.on("createToken", numberLater);
  Hooks.on("updateToken", (token, changes) => {
    if ("name" in changes) renameCombatants(token);
    if ("name" in changes || "hidden" in changes) numberLater(token);
  });
  // Tokens placed before numbering was on get their numbers as they join a fight.
  Hooks.on("createCombatant", ({ token }) => numberLater(token));
}
