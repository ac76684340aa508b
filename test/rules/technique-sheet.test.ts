import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { durations, lua } from "../../src/rules/index.ts";
import { readTechniqueFile, readTechniques, writeTechniques } from "../../src/rules/technique-sheet/index.ts";
import { luaRules } from "./support.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/techniques/${name}`, import.meta.url), "utf8");
const kit = fixture("kit.csv");
const table = Papa.parse(kit.trim()).data;
const expected = readTechniques(kit).techniques;
const codes = ({ problems }) => problems.map(({ code }) => code);
const row = (cells) =>
  readTechniques(Papa.unparse([{ Nome: "Raio", Classe: "Mago", Tipo: "Ataque", Perícia: "Magia", ...cells }]));

test("a clean sheet gives whole techniques", () => {
  expect(expected.map(({ name }) => name)).toEqual(["Corte Crescente", "Maré de Prata", "Orvalho", "Portão Fechado"]);
  const healing = {
    kind: "heal",
    tier: "forte",
    cost: 10,
    dice: "5d4 + 2",
    level: 3,
    description: "Estanca o sangue; a dor continua.",
  };
  expect(expected[2]).toEqual(lua.technique({ name: "Orvalho", classes: ["Clérigo"], ...healing }));
});

describe("a sheet reads the same when it has", () => {
  const excel = `Kits;;\r\n;;\r\n${Papa.unparse(table, { delimiter: ";" })}\r\n;;\r\n`;
  test.each([
    ["Windows-1252, semicolons, a title and empty rows", Buffer.from(excel, "latin1")],
    ["UTF-16 and tabs", Buffer.from(`\uFEFF${Papa.unparse(table, { delimiter: "\t" })}`, "utf16le")],
    ["a byte order mark and old Mac line ends", `\uFEFF${kit.replaceAll("\n", "\r")}`],
    ["decomposed accents", kit.normalize("NFD")],
    ["its columns backwards", Papa.unparse(table.map((cells) => cells.toReversed()))],
    ["English headings", kit.replace(/.*/, "NAME,class,Type,Skill,Tier,Cost (Energy),Damage,Level,Description")],
    ["its headings repeated", kit.replace("Orvalho", `${table[0]}\nOrvalho`)],
    ["a code fence", `\`\`\`csv\n${kit}\`\`\`\n`],
    [
      "cells as typed",
      kit
        .replace("Clérigo", " CLERIGO ")
        .replace(",8,", ",Chakra 8,")
        .replace(",14,,5", ",1.4E+01,—,5º")
        .replace(",10,", ',"10,00 de Energia",'),
    ],
  ])("%s", (_, content) => {
    expect(readTechniqueFile(Buffer.from(content))).toMatchObject({ techniques: expected, problems: [], notices: [] });
  });

  test("Windows-1252's own quotes and dashes", () => {
    const bytes = Buffer.from(kit.replace("A água", "\x93A água\x94 \x96"), "latin1");
    expect(readTechniqueFile(bytes).techniques[1].description).toBe("“A água” – sobe e não recua.");
  });
});

test("each bad row is reported by its line and cause, and the rest are read", () => {
  const sheet = readTechniques(fixture("faulty.csv"));
  expect(sheet.lines).toEqual([2]);
  expect(sheet.problems.map(({ line, column, code }) => [line, column, code])).toEqual([
    [4, "Classe", "unknownClass"],
    [6, "Custo", "extinctEnergia"],
    [7, "Dados", "badFormula"],
    [8, "", "repeatedTechnique"],
  ]);
});

test.each([
  [{ Custo: "8 de Energia Espectral" }, { cost: 8, density: "espectral" }],
  [
    { Classe: "mago e Clerigo", Nível: "Nv. 21", "Nível máximo": "25" },
    { classes: ["Mago", "Clérigo"], level: 21, maxLevel: 25 },
  ],
  [
    { Classe: "", Origem: "Técnica livre", Mental: "x" },
    { classes: [], origin: "free", mental: true, level: 1 },
  ],
  [
    { Tier: "Nenhum", Arma: "nenhuma", Condição: "N/A" },
    { tier: "", weapon: "", condition: null },
  ],
  [
    { Duração: "ct8", Modificadores: "Luta -2; defesa total: +1D4" },
    {
      condition: {
        name: "Raio",
        duration: { type: "counter", die: 8 },
        modifiers: [
          { key: "luta", formula: "-2" },
          { target: "defesaTotal", formula: "1d4" },
        ],
      },
    },
  ],
])("%j is understood", (cells, technique) => {
  expect(row(cells)).toMatchObject({ techniques: [technique], problems: [] });
});

test.each([
  [{ Custo: "Chakra Natural 4" }, "extinctEnergia"],
  [{ Custo: "8%" }, "percentCost"],
  [{ Custo: "1 ".repeat(1001) }, "cellTooLong"],
  ...["1.000", "2,5", "-2", "8 de Vida", "2 4"].map((Custo) => [{ Custo }, "badCost"]),
  [{ Custo: "8 Espectral", Densidade: "Inicial" }, "densityConflict"],
  [{ Tier: "Forte" }, "blankCell"],
  [{ Classe: "" }, "blankCell"],
  [{ Perícia: "" }, "blankCell"],
  [{ Perícia: "Crime" }, "unknownWord"],
  [{ Tipo: "Cura" }, "skillWithoutAttack"],
  [{ Perícia: "Luta", Mental: "Sim" }, "mentalWithoutMagia"],
  [{ Nível: "31" }, "badNumber"],
  [{ Nível: "5", "Nível máximo": "4" }, "badNumber"],
  [{ Duração: "Ct7" }, "badCounter"],
  [{ Duração: "3 turnos" }, "badDuration"],
  [{ Modificadores: "Luta" }, "badModifier"],
  [{ Dados: "1d4", Dano: "1d6" }, "repeatedColumn"],
])("L12–L17: row %# is refused with its cause", (cells, code) => {
  expect(row(cells)).toMatchObject({ techniques: [], problems: [{ code }] });
});

test("nothing is dropped in silence", () => {
  const under = (lines) => codes(readTechniques(`Nome,Classe,Tipo\n${lines}`));
  expect(["A,Mago,Efeito,sobra", '"A,Mago,Efeito\nB,Mago,Efeito', "Magos", ""].flatMap(under)).toEqual([
    "strayCell",
    "brokenQuotes",
    "loneCell",
    "sheetEmpty",
  ]);
  expect(["a,b\n1,2", "Nome,Tipo\nA,Cura", "PK\x03\x04\0"].flatMap((text) => codes(readTechniques(text)))).toEqual([
    "sheetNoHeader",
    "missingColumn",
    "sheetNotText",
  ]);
  expect(row({ Alcance: "9 m" }).notices).toMatchObject([{ code: "ignoredColumn", data: { value: '"Alcance"' } }]);
  expect(readTechniques(`A,Mago,Efeito\n${kit}`).notices).toMatchObject([{ code: "ignoredLine", line: 1 }]);
});

test("more than 5,000 rows or 5 MB is refused whole", () => {
  const rows = (length) => `Nome,Classe,Tipo\n${Array.from({ length }, (_, n) => `T${n},Mago,Efeito`).join("\n")}`;
  expect(readTechniques(rows(5000)).techniques).toHaveLength(5000);
  expect(readTechniques(rows(5001))).toMatchObject({ techniques: [], problems: [{ code: "sheetTooLong" }] });
  expect(codes(readTechniqueFile(new Uint8Array(5_000_001)))).toEqual(["sheetTooLarge"]);
});

test("any bytes give techniques or problems, never an exception", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), fc.nat(kit.length), (noise, cut) => {
      const { techniques, problems } = readTechniqueFile(Buffer.concat([Buffer.from(kit.slice(0, cut)), noise]));
      expect(techniques.length + problems.length).toBeGreaterThan(0);
    }),
  );
});

test("export keeps a spreadsheet from running a cell", () => {
  const texts = ["=1+1", "+x", "-", "@x", "'=1", "=A1\nB"];
  const techniques = texts.map((name) => lua.technique({ name, description: name }));
  const written = writeTechniques(techniques);
  expect(
    Papa.parse(written)
      .data.flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(readTechniques(written).techniques).toEqual(techniques);
});

test("export then import loses nothing", () => {
  const classes = ["Mago", "Clérigo", "Capa e Espada", "Um, Dois"];
  const house = luaRules({
    tiers: [
      { id: "normal", min: 2, max: 3 },
      { id: "mitico", label: "Mítico", min: 40, max: 50 },
    ],
  });
  const text = fc.string({ unit: fc.constantFrom(..."aç🌙 ,;\t\n\"'=+-@|:1") }).map((one) => one.trim());
  const name = text.filter(Boolean);
  const formula = fc.constantFrom("2", "-2", "-1d4", "5d4 + 2");
  const duration = fc
    .oneof(
      fc.record({ type: fc.constant("counter"), die: fc.constantFrom(...durations.COUNTER_DICE) }),
      fc.record({ type: fc.constant("clock"), size: fc.integer({ min: 2, max: 60 }) }),
      fc.record({ type: fc.constant("active"), cost: text }),
      fc.constant({}),
    )
    .map((fields) => ({ ...durations.DEFAULT_DURATION, ...fields }));
  const modifier = fc.constantFrom(...durations.MODIFIER_TARGETS).chain((target) => {
    const keys = { attribute: lua.ATTRIBUTES, skill: lua.skills().map(({ id }) => id) }[target] ?? [""];
    return fc.record({
      target: fc.constant(target),
      key: fc.constantFrom(...keys),
      formula: durations.needsValue(target) ? formula : fc.constant(""),
    });
  });
  const use = fc.constantFrom(
    { kind: "heal" },
    { kind: "effect" },
    { kind: "attack", skill: "pontaria" },
    { kind: "attack", skill: "magia", mental: true },
  );
  const fields = fc.record({
    name,
    classes: fc.shuffledSubarray(classes),
    origin: fc.constantFrom(...lua.ORIGINS),
    tier: fc.constantFrom("", "normal", "mitico"),
    density: fc.constantFrom("", ...lua.DENSITIES),
    cost: fc.nat(5000),
    dice: fc.oneof(formula, fc.constant("")),
    flat: fc.boolean(),
    level: fc.integer({ min: 1, max: 20 }),
    maxLevel: fc.option(fc.integer({ min: 20, max: 30 })),
    weapon: text,
    condition: fc.option(fc.record({ name, text, duration, modifiers: fc.array(modifier, { maxLength: 4 }) })),
    description: text,
  });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fields, use), { minLength: 1, maxLength: 4 }),
      fc.constantFrom("pt-BR", "en"),
      (list, language) => {
        const techniques = list.map(([one, used], place) => lua.technique({ ...one, ...used, name: one.name + place }));
        const sheet = readTechniqueFile(
          Buffer.from(writeTechniques(techniques, { language }, house)),
          { classes },
          house,
        );
        expect(sheet.problems).toEqual([]);
        expect(sheet.techniques).toEqual(techniques);
      },
    ),
  );
});
