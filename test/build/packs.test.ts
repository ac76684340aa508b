import { describe, expect, test } from "vitest";
import { drawIcon } from "../../tools/build/icons.ts";
import { expandPacks } from "../../tools/build/packs/expand.ts";
import { folderWith } from "../folders.ts";

const BLADE = `
  name: { pt: Lâmina Curta, en: Short Blade }
  icon: katana
  folder: { pt: Armas, en: Weapons }
  system: { damage: 2, range: 1 }`;

/** Translates the names that these tests write in Portuguese alone. */
const NAMES = ["Nara", "Nara Lima", "Lobo", "Heróis", "A", "B", "C"].map((pt) => ({ name: { pt, en: `The ${pt}` } }));

function expand(actors, items = BLADE, others = {}) {
  const [cast, gear, , castEn, gearEn] = expandPacks(
    folderWith({
      "system.json": { id: "fratura-e-lua", compatibility: { minimum: "13.347" }, languages: [] },
      "packs/cast/_pack.yaml": "{ type: Actor, gmOnly: true, label: { pt: Elenco, en: Cast } }",
      "packs/gear/_pack.yaml": "{ type: Item, label: { pt: Itens, en: Items } }",
      "packs/names/_pack.yaml": "{ type: Item, label: { pt: Nomes, en: Names } }",
      "packs/cast/a.yaml": actors,
      "packs/gear/a.yaml": items,
      "packs/names/a.yaml": JSON.stringify(NAMES),
      ...others,
    }),
  );
  return { cast, gear, castEn, gearEn, actor: cast.documents[0], item: gear.documents[0] };
}

describe("a pack's sources", () => {
  test("get an id that never changes, a key and the oldest core version that the system allows", () => {
    expect(expand("name: Nara").actor).toMatchObject({
      _id: "QflQTV1HmXXQF8wD",
      _key: "!actors!QflQTV1HmXXQF8wD",
      _stats: { coreVersion: "13.347" },
    });
  });

  test("keep their id through a renaming, by a slug", () => {
    const { actor } = expand("{ name: Nara Lima, slug: nara }");
    expect(actor._id).toBe(expand("name: Nara").actor._id);
    expect(actor).not.toHaveProperty("slug");
  });

  test("name an icon for the portrait and the token", () => {
    const { actor } = expand("{ name: Lobo, icon: rift/wolf-head, prototypeToken: { actorLink: true } }");
    const src = "systems/fratura-e-lua/icons/rift/wolf-head.svg";
    expect(actor).toMatchObject({ img: src, prototypeToken: { name: "Lobo", actorLink: true, texture: { src } } });
  });

  test("share a folder by its name", () => {
    const { cast } = expand("[{ name: A, folder: Heróis }, { name: B, folder: Heróis }, { name: C }]");
    const id = cast.folders[0]._id;
    expect(cast.folders).toMatchObject([{ name: "Heróis", type: "Actor", _key: `!folders!${id}` }]);
    expect(cast.documents.map(({ folder }) => folder)).toEqual([id, id, null]);
  });

  test("copy an entry with overrides, as often as they like", () => {
    const { actor, item } = expand(`
      name: Nara
      items:
        - { from: gear/lamina-curta, system: { damage: 5 } }
        - { from: gear/lamina-curta }`);
    const [first, second] = actor.items;
    expect(first).toMatchObject({
      name: "Lâmina Curta",
      img: item.img,
      system: { damage: 5, range: 1 },
      _key: `!actors.items!${actor._id}.${first._id}`,
      _stats: { coreVersion: "13.347", compendiumSource: `Compendium.fratura-e-lua.gear.Item.${item._id}` },
    });
    expect(first).not.toHaveProperty("folder");
    expect(second.system.damage).toBe(2);
    expect(second._id).not.toBe(first._id);
  });

  test("link to each other, and leave Foundry's own links alone", () => {
    const { actor, item } = expand("{ name: Nara, link: '@UUID[gear/lamina-curta]{ela} @UUID[Actor.abc]' }");
    expect(actor.link).toBe(`@UUID[Compendium.fratura-e-lua.gear.Item.${item._id}]{ela} @UUID[Actor.abc]`);
  });

  test("make an English pack too, with the same ids and numbers, whose names and links stay in English", () => {
    const { cast, castEn, gearEn, actor, item } = expand(`
      name: Nara
      folder: Heróis
      system: { weapon: Lâmina Curta, notes: { pt: "@UUID[gear/lamina-curta]", en: "See @UUID[gear/lamina-curta]" } }
      items: [{ from: gear/lamina-curta }, { name: { pt: Soco, en: Punch } }]`);
    const uuid = `Compendium.fratura-e-lua.gear-en.Item.${item._id}`;
    expect(castEn).toMatchObject({ name: "cast-en", label: "Cast", ownership: { PLAYER: "NONE" } });
    expect(gearEn).not.toHaveProperty("ownership");
    expect(castEn.folders).toMatchObject([{ name: "The Heróis", _id: cast.folders[0]._id }]);
    expect(castEn.documents[0]).toMatchObject({
      _id: actor._id,
      prototypeToken: { name: "The Nara" },
      system: { weapon: "Short Blade", notes: `See @UUID[${uuid}]` },
      items: [
        { _id: actor.items[0]._id, name: "Short Blade", system: { damage: 2 }, _stats: { compendiumSource: uuid } },
        { _id: actor.items[1]._id, name: "Punch" },
      ],
    });
  });

  test.each([
    ["[]", /packs\/cast\/ has no entries/],
    ["type: clock", /packs\/cast\/a.yaml: a document has no name/],
    ["name: [", /packs\/cast\/a.yaml: .*line 1/],
    ["Nara", /a.yaml: expected a document/],
    ["[{ name: Nara }, { name: NARA }]", /cast\/nara is also in/],
    ["{ name: Nara, items: [{ from: gear/axe }] }", /a.yaml: no pack has the entry gear\/axe/],
    ["{ name: Nara, items: [{ from: cast/nara }] }", /a.yaml: cast\/nara cannot be one of the items/],
    ["{ name: Nara, link: '@UUID[gear/axe]' }", /a.yaml: no pack has the entry gear\/axe/],
    ["name: Iara", /cast\/a.yaml: name has no translation/],
    ["{ name: Nara, system: { description: Nara } }", /a.yaml: system.description has no translation/],
    ["{ name: Nara, system: { classes: [Mago] } }", /a.yaml: system.classes has no translation/],
    ["{ name: Nara, items: [{ name: { pt: Faca } }] }", /a.yaml: items.name needs a text in both pt and en/],
    ["{ name: Nara, notes: { pt: Sim, claro, en: Yes } }", /a.yaml: notes has "claro" beside pt and en/],
    ["name: { pt: Lâmina Curta, en: Knife }", /"Lâmina Curta" is "Short Blade" here, but "Lâmina Curta" is "Knife"/],
    ["name: { pt: Faca, en: Short Blade }", /here, but "Faca" is "Short Blade" elsewhere/],
  ])("are refused: %s", (source, message) => {
    expect(() => expand(source)).toThrow(message);
  });

  test("are never left out in silence", () => {
    expect(() => expand("name: Nara", BLADE, { "packs/gear/b.yml": "name: B" })).toThrow(/b.yml: .*\.yaml/);
    expect(() => expand("name: Nara", BLADE, { "packs/loot/a.yaml": "name: B" })).toThrow(/loot\/ needs a _pack.yaml/);
  });
});

describe("an icon", () => {
  test("has the size that PIXI needs, and its folder's palette", () => {
    const drawings = ["moon", "rift/moon", "lua/moon"].map((name) => drawIcon(name, "a.ts"));
    for (const svg of drawings) expect(svg).toMatch(/^<svg [^>]*width="512" height="512"[^]*<path /);
    expect(new Set(drawings).size).toBe(3);
  });

  test("is refused by name", () => {
    expect(() => drawIcon("lua/mooon", "a.ts")).toThrow('a.ts: game-icons has no icon "lua/mooon"');
    expect(() => drawIcon("sol/moon", "a.ts")).toThrow("must be in rift/, lua/, foe/ or in no folder");
  });
});
