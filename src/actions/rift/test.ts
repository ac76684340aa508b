import type { TestOptions } from "../tests/roll-test.ts";

/** R4: a test from a sheet. The dialog and all behind it load with the first one. */
export async function rollRiftTest(actor: Actor.Implementation, options: TestOptions): Promise<void> {
  await (await import("../tests/roll-test.ts")).rollTest(actor, options);
}

/** A test with a Traço already chosen. */
export async function rollTrait({ actor, id }: Item.Implementation, options: { skipDialog?: boolean }): Promise<void> {
  if (actor && id) await rollRiftTest(actor, { ...options, choice: { traitId: id } });
}
