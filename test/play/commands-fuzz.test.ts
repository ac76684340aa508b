import fc from "fast-check";
import { expect, test } from "./harness/index.ts";

const WORDS = [
  ..."Rl6 rl Rl0 Rl99999999999999999999 Ct8 ct Ct7 6 -3 1e9 D S+ e + , : oculto hidden ameaça dia Rank".split(" "),
  ..."impeto Graça luta sorte livre vantagem contra __proto__ constructor <b> {x} 🌙 \\ $&".split(" "),
];

test("any words after a command make a link, or a link that says what is wrong with them", async ({ table }) => {
  const gm = await table.start("rift");
  const enrichers = [...gm.window.CONFIG.TextEditor.enrichers];
  const word = fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ maxLength: 4 }));
  const words = fc
    .tuple(fc.array(word, { maxLength: 4 }), fc.constantFrom(" ", " ", ""), fc.constantFrom(1, 1, 1, 1, 100))
    .map(([list, gap, times]) => `${list.join(gap).replaceAll("]", "")} `.repeat(times));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("relogio", "contador", "teste"), words, async (name, typed) => {
      const [{ enricher, match }] = enrichers.flatMap(({ pattern, enricher }) =>
        [...`[[/${name} ${typed}]]`.matchAll(pattern)].map((match) => ({ enricher, match })),
      );
      const link = await enricher(match);
      outcomes.add(`${name} ${link.ariaDisabled}`);
      expect(link.textContent).toMatch(/\S/);
      expect(link.textContent).not.toMatch(/FL\.|undefined|NaN/);
      // An error that nobody foresaw is logged as well as shown.
      expect(table.errors).toEqual([]);
    }),
    { numRuns: 900 },
  );
  expect(outcomes.size).toBe(6);
});
