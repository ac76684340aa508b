import { once } from "node:events";
import { createServer } from "node:http";
import { FoundryHost } from "./driver/hosts/foundry.ts";
import { foundryAddress } from "./driver/hosts/test-world.ts";
import { expect, test as base } from "./driver/index.ts";

const TEST_WORLD = { active: true, version: "14.366", world: "fratura-test", system: "fratura-e-lua" };

/** Offers the driver a mock of Foundry's status and join pages. Returns the refusal and all that was asked for. */
const test = base.extend({
  offer: async ({ browser }, use) => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(async (status, title = "Fratura test") => {
      const requests = [];
      const joinPage = `<title>${title}</title><link rel="icon" href="data:,">
        <form method="post"><select name="userid"><option>Gamemaster</select><button name="join">Join</button></form>`;
      server.on("request", ({ method, url }, response) => {
        requests.push(`${method} ${url}`);
        response.setHeader("content-type", url.endsWith("/join") ? "text/html" : "application/json");
        response.end(url.endsWith("/join") ? joinPage : JSON.stringify(status));
      });
      const address = foundryAddress(`http://127.0.0.1:${server.address().port}/vtt`);
      const refusal = await FoundryHost.start(browser, address, "empty").catch((error) => error.message);
      return { refusal, requests };
    });
    server.closeAllConnections();
    server.close();
  },
});

test("the Foundry run has no default address", () => {
  expect(() => foundryAddress(undefined)).toThrow("Set FOUNDRY_URL");
  expect(() => foundryAddress("my-server:30000")).toThrow("must be an http:// or https:// address");
});

for (const [what, status, reason] of [
  ["a campaign", { ...TEST_WORLD, world: "campanha" }, 'id is "campanha"'],
  ["a world with “test” inside another word", { ...TEST_WORLD, world: "latest-contest" }, 'id is "latest-contest"'],
  ["another system's world", { ...TEST_WORLD, system: "dnd5e" }, 'plays "dnd5e"'],
  ["a Foundry with no world running", { active: false, version: "14.366" }, "not running a world"],
  ["an older Foundry", { ...TEST_WORLD, version: "12.331" }, "not 12.331"],
  ["a server that is not Foundry", "hello", "did not answer with Foundry's status"],
]) {
  test(`the Foundry run refuses ${what} on its status alone`, async ({ offer }) => {
    expect(await offer(status)).toEqual({
      refusal: expect.stringContaining(reason),
      requests: ["GET /vtt/api/status"],
    });
  });
}

test("the Foundry run refuses a world with a campaign's title before logging in", async ({ offer }) => {
  expect(await offer(TEST_WORLD, "O Testamento")).toEqual({
    refusal: expect.stringContaining('title is "O Testamento"'),
    requests: ["GET /vtt/api/status", "GET /vtt/join"],
  });
});
