import { rollTest, type TestOptions } from "./roll-test.ts";

/** R4: rolls a test from a Dungeon Rift sheet. */
export async function rollRiftTest(actor: Actor.Implementation, options: TestOptions): Promise<void> {
  await rollTest(actor, options);
}

/** A test with a Traço already chosen. */
export async function rollTrait({ actor, id }: Item.Implementation, options: { skipDialog?: boolean }): Promise<void> {
  if (actor && id) await rollRiftTest(actor, { ...options, choice: { traitId: id } });
}
