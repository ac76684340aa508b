/** What a check is, and how it reports that something is wrong. */
import { Refusal } from "../platform/refusal.ts";

/** A check resolves if all is well, and otherwise throws the reason. */
export type Check = (scene: Scene.Implementation) => Promise<void>;

/** Thrown by a check that cannot be run here. */
export class Skipped extends Refusal {}

const WAIT_MS = 10_000;
const POLL_MS = 50;

/** `fault` names a string under `FL.Diagnostics.fault`. */
export function expect(holds: unknown, fault: string, data = {}): asserts holds {
  if (!holds) throw new Refusal(`FL.Diagnostics.fault.${fault}`, data);
}

/** For what the executor does, which may be in another tab. */
export async function expectSoon(holds: () => unknown, fault: string): Promise<void> {
  for (let waited = 0; !holds() && waited < WAIT_MS; waited += POLL_MS) {
    await new Promise((resolve) => window.setTimeout(resolve, POLL_MS));
  }
  expect(holds(), fault);
}
