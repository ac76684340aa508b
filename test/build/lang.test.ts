import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { systemStrings } from "../../tools/build/lang.ts";
import { filesIn, readJson, readManifest, ROOT, sourcesIn } from "../../tools/build/project.ts";
import { flatten } from "../../tools/build/tree.ts";
import { folderWith } from "../folders.ts";

const areas = (lang) => filesIn(join(ROOT, "lang", lang));
const strings = (lang, area) => flatten(readJson(join(ROOT, "lang", lang, area)));

function placeholders(lang, area) {
  return Object.fromEntries(strings(lang, area).map(([key, text]) => [key, new Set(String(text).match(/\{\w+\}/g))]));
}

/** The keys that the sources spell out, and the groups that they complete at run time, which nothing defines. */
function unknownKeys(namespace, sources, keys) {
  const mention = new RegExp(`(?<=["'\`])${namespace}\\.[\\w.-]+(\\$\\{)?`, "g");
  const mentions = [...sources].flatMap(([path, text]) => (text.match(mention) ?? []).map((key) => ({ path, key })));
  expect(mentions).not.toHaveLength(0);
  return mentions.filter(({ key }) => {
    const group = /(\.|\$\{)$/.test(key) ? key.replace("${", "") : `${key}.`;
    return !keys.some((known) => known === key || known.startsWith(group));
  });
}

describe("both languages", () => {
  test("have the same area files", () => {
    expect(areas("pt-BR")).toEqual(areas("en"));
  });

  test.each(areas("en"))("have the same keys and placeholders in %s", (area) => {
    expect(placeholders("pt-BR", area)).toEqual(placeholders("en", area));
  });
});

describe("a string exists for", () => {
  const systemKeys = flatten(systemStrings("en")).map(([key]) => key);

  test("every key in the system's code and templates", () => {
    expect(unknownKeys("FL", sourcesIn("src", "templates"), systemKeys)).toEqual([]);
  });

  test("every key in the command", () => {
    const keys = areas("en").flatMap((area) => strings("en", area).map(([key]) => key));
    expect(unknownKeys("(?:CLI|FL)", sourcesIn("tools/cli"), keys)).toEqual([]);
  });

  test("every type that Foundry's creation dialogs offer", () => {
    const { documentTypes } = readManifest();
    const types = ["Actor", "Item"].flatMap((name) =>
      Object.keys(documentTypes[name]).map((type) => `TYPES.${name}.${type}`),
    );
    expect(types.filter((key) => !systemKeys.includes(key))).toEqual([]);
  });
});

describe("merging the area files", () => {
  const merged = (other) =>
    systemStrings(
      "en",
      folderWith({
        "lang/en/a.json": { FL: { Roll: "Roll" } },
        "lang/en/b.json": other,
        "lang/en/cli-lab.json": { CLI: "no" },
        "lang/en/table.json": { TABLE: "no" },
      }),
    );

  test("is deep, and leaves out the command's and the table's", () => {
    expect(merged({ FL: { Clock: "Clock" } })).toEqual({ FL: { Roll: "Roll", Clock: "Clock" } });
  });

  test.each([{ FL: { Roll: "Again" } }, { "FL.Roll": "Again" }, { FL: { Roll: { Title: "Below" } } }])(
    "refuses a key defined twice: %j",
    (other) => expect(() => merged(other)).toThrow("lang/en/b.json defines FL.Roll, which is already defined."),
  );
});
