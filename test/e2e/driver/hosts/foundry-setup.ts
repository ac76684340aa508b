import { foundryAddress, requireTestWorld } from "./test-world.ts";

/** Refuses a wrong world once, before any browser opens. */
export default async function checkWorld() {
  await requireTestWorld(foundryAddress(process.env.FOUNDRY_URL));
}
