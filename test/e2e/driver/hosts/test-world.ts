/** The word alone: "e2e-test" and "teste-fratura" pass; "contest", "latest" and "testament" do not. */
const TEST_WORD = /(^|[^\p{L}])test(e|es|s)?([^\p{L}]|$)/iu;
const SYSTEM_ID = "fratura-e-lua";

/** The address with a closing slash, so that paths resolve under a route prefix. */
export function foundryAddress(setting: string | undefined) {
  if (!setting) throw new Error("Set FOUNDRY_URL to the address of a Foundry that is running a test world.");
  if (!/^https?:\/\//.test(setting) || !URL.canParse(setting)) {
    throw new Error(`FOUNDRY_URL must be an http:// or https:// address, not "${setting}".`);
  }
  return setting.replace(/\/*$/, "/");
}

export function requireTestName(kind: "id" | "title", name: string) {
  if (TEST_WORD.test(name)) return;
  throw new Error(
    `Refusing the world whose ${kind} is "${name}": these tests delete everything in it. ` +
      `Its id and its title must both contain the word "test" or "teste".`,
  );
}

/** Reads Foundry's public status and nothing else. Returns the generation that is running. */
export async function requireTestWorld(address: string) {
  const url = new URL("api/status", address);
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(10_000) }).catch((cause) => {
    throw new Error(`No Foundry answered at ${url}.`, { cause });
  });
  const status = response.ok ? await response.json().catch(() => null) : null;
  if (!status?.version) throw new Error(`${url} did not answer with Foundry's status.`);
  if (!status.active || !status.world) throw new Error("Foundry is not running a world. Launch a test world first.");
  requireTestName("id", status.world);
  if (status.system !== SYSTEM_ID) {
    throw new Error(`The world "${status.world}" plays "${status.system}", not "${SYSTEM_ID}".`);
  }
  const generation = Number.parseInt(status.version);
  if (generation === 13 || generation === 14) return generation;
  throw new Error(`These tests know Foundry 13 and 14, not ${status.version}.`);
}
