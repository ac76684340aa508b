import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { abilities, durations, lua } from "../../src/rules/index.ts";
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
  expect(expected[2]).toEqual(abilities.fullTechnique({ name: "Orvalho", classes: ["Clérigo"], ...healing }));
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

  test.each(["utf8", "latin1"])("a single accent, in %s", (encoding) => {
    const description = "The strike of the Guardião hits the target and the one standing behind it in the line";
    const text = `Name,Class,Type,Skill,Dice,Description\nStrike,Guerreiro,Attack,Luta,2d6,${description}`;
    expect(readTechniqueFile(Buffer.from(text, encoding)).techniques).toMatchObject([{ description }]);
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
    {
      Alcance: "Corpo a corpo",
      Área: "raio de 3 metros",
      Usos: "1x/combate",
      Recarga: "Ct 6",
      Dreno: "0,5",
      Golpes: "3x",
    },
    { range: "1", area: "3", uses: 1, usesPer: "combat", recharge: 6, drain: 50, hits: 3 },
  ],
  [
    { Alcance: "Curto", Impede: "reagir e agir", Quando: "Sempre", "Em quem": "aliados" },
    {
      range: "curto",
      to: "enemies",
      conditionTo: "allies",
      conditionOnHit: false,
      condition: { forbids: ["act", "react"] },
    },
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
  ...["1,5 m", "longe", "201", "-3"].map((Alcance) => [{ Alcance }, "badDistance"]),
  ...["logo", "100 turnos", "2; 3"].map((Recarga) => [{ Recarga }, "badRecharge"]),
  ...["2 por dia", "muitos", "0"].map((Usos) => [{ Usos }, "badUses"]),
  ...["1", "12,5%", "201%", "muito"].map((Dreno) => [{ Dreno }, "badPercent"]),
  ...["-1d4", "Vida", "Vida: 1; Vida: 2"].map((cell) => [{ "Por turno": cell }, "badPerTurn"]),
  [{ Relógio: "Ritual" }, "badClockMove"],
  [{ Impede: "Andar" }, "unknownWord"],
  [{ Golpes: "11" }, "badNumber"],
  [{ Golpes: "6", Dados: "100d4" }, "tooManyDice"],
  [{ Ativação: "Reação" }, "activationConflict"],
  [{ Tipo: "Cura", Perícia: "", Dados: "1d4", Golpes: "2" }, "needsDamage"],
  [{ Tipo: "Passiva", Perícia: "", Custo: "4" }, "passiveIsUsed"],
  [{ Tipo: "Reação", Perícia: "", Dados: "1d4", Área: "3" }, "reactionWithArea"],
  [{ Tipo: "Passiva", Perícia: "", Modificadores: "Luta: 1d4" }, "passiveEffect"],
  [{ Tipo: "Buff", Perícia: "", Modificadores: "Luta: rolagem" }, "noOwnRoll"],
  [{ Tipo: "Dano extra", Perícia: "", Dados: "1d4" }, "extraWithoutTechnique"],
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
  expect(row({ Autor: "Bia" }).notices).toMatchObject([{ code: "ignoredColumn", data: { value: '"Autor"' } }]);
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
  const techniques = texts.map((name) => abilities.fullTechnique({ name, description: name }));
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
  const some = (one) => fc.oneof(one, fc.constant(""));
  const condition = fc
    .record({
      name,
      text,
      duration,
      modifiers: fc.array(modifier, { maxLength: 4 }),
      perTurn: fc.record({ vida: some(formula), energia: some(formula) }),
      forbids: fc.subarray([...durations.FORBIDDEN]),
      stacks: fc.boolean(),
    })
    .map(durations.conditionSpec);
  const effectOf = (type, own) =>
    fc.record({ type: fc.constant(type), to: fc.constantFrom(...abilities.RECIPIENTS), onHit: fc.boolean(), ...own });
  const effect = fc.oneof(
    effectOf("damage", { formula, hits: fc.integer({ min: 1, max: 10 }), drain: fc.nat(200) }),
    ...["healing", "energia", "reduction", "roll"].map((type) => effectOf(type, { formula })),
    effectOf("condition", { condition }),
    effectOf("remove", { names: fc.subarray(["Sangrando", "Em chamas"]) }),
    effectOf("summon", { name: fc.constantFrom("Cão", "Lobo; velho"), duration }),
    effectOf("clock", { name: fc.constantFrom("Ritual", "Ato 1: fuga"), formula }),
  );
  const use = fc.constantFrom(
    ...abilities.ACTIVATIONS.map((activation) => ({ activation })),
    { activation: "action", skill: "pontaria" },
    { activation: "action", skill: "magia", mental: true },
  );
  const distance = fc.constantFrom("", "1", "12", "curto");
  const fields = fc.record({
    name,
    classes: fc.shuffledSubarray(classes),
    origin: fc.constantFrom(...lua.ORIGINS),
    tier: fc.constantFrom("", "normal", "mitico"),
    density: fc.constantFrom("", ...lua.DENSITIES),
    cost: fc.nat(5000),
    flat: fc.boolean(),
    level: fc.integer({ min: 1, max: 20 }),
    maxLevel: fc.option(fc.integer({ min: 20, max: 30 })),
    weapon: text,
    description: text,
    range: distance,
    area: distance,
    uses: fc.integer({ min: 1, max: 99 }),
    usesPer: fc.constantFrom(...abilities.USE_PERIODS),
    cooldown: fc.nat(3),
    recharge: fc.constantFrom(0, 4, 12),
    threshold: fc.nat(100),
  });
  const technique = fc
    .tuple(fields, use, fc.array(effect, { maxLength: 5 }))
    .map(([one, used, effects]) =>
      abilities.fullTechnique({
        ...one,
        ...used,
        ...abilities.techniqueEffects({ ...used, attack: !!used.skill, effects }),
      }),
    )
    .filter((one) => abilities.flawsOf(abilities.techniqueAbility(one)).length === 0);
  fc.assert(
    fc.property(
      fc.array(technique, { minLength: 1, maxLength: 4 }),
      fc.constantFrom("pt-BR", "en"),
      (list, language) => {
        const techniques = list.map((one, place) => ({ ...one, name: one.name + place }));
        const sheet = readTechniqueFile(
          Buffer.from(writeTechniques(techniques, { language }, house)),
          { classes },
          house,
        );
        expect(sheet.problems).toEqual([]);
        expect(sheet.techniques).toEqual(techniques);
      },
    ),
    { numRuns: 200 },
  );
});

describe("the sheet of shapes", () => {
  const sheet = readTechniques(fixture("shapes.csv"));
  const named = (name) => abilities.techniqueAbility(sheet.techniques.find((one) => one.name === name));
  const gives = (to, condition) => ({ type: "condition", to, condition });
  const changes = (target, formula) => ({ modifiers: [{ target, formula }] });

  test("imports whole, and so does its export", () => {
    expect([sheet.techniques.length, sheet.problems, sheet.notices]).toEqual([15, [], []]);
    const again = readTechniques(writeTechniques(sheet.techniques));
    expect([again.techniques, again.hasExtraRows]).toEqual([sheet.techniques, false]);
  });

  test.each([
    ["Postura do Touro", { activation: "stance", cost: 4 }, [gives("targets", changes("damageDealt", "5"))]],
    ["Postura da Garça", { activation: "stance" }, [gives("targets", { name: "Garça", ...changes("skill", "3") })]],
    ["Grito", { area: "6", range: "" }, [gives("allies", { duration: { type: "clock", size: 3 } })]],
    ["Pele de Ferro", {}, [{ type: "roll", formula: "4d4" }, gives("user", changes("damageTaken", "-@roll"))]],
    [
      "Segundo Fôlego",
      { uses: 2, usesPer: "rest" },
      [{ type: "healing", to: "user" }, gives("user", { perTurn: { vida: "1d4" } })],
    ],
    [
      "Sangria",
      { range: "1" },
      [{ type: "damage" }, gives("targets", { duration: { die: 6 }, perTurn: { vida: "-1d4" } })],
    ],
    ["Redemoinho", { attack: true, area: "3" }, [{ type: "damage", to: "enemies", formula: "6d4" }]],
    ["Três Cortes", {}, [{ type: "damage", formula: "2d4", hits: 3 }]],
    ["Sede", {}, [{ type: "damage", to: "targets", drain: 50 }, gives("user", { name: "Saciado" })]],
    ["Casca Grossa", { activation: "passive" }, [gives("targets", changes("defesaTotal", "2"))]],
    ["Aparar", { activation: "reaction", cost: 6 }, [{ type: "reduction", formula: "3d4" }]],
    ["Chamar o Cão", {}, [{ type: "summon", name: "Cão de Guarda", duration: { type: "clock", size: 4 } }]],
    ["Aura", {}, [gives("user", { duration: { type: "active", cost: "4 Energia" } })]],
    ["Sacudir", {}, [{ type: "remove", to: "user", names: ["Sangrando", "Atordoado"] }]],
    ["Pancada", { cooldown: 3 }, [{ type: "damage" }, gives("targets", { name: "Atordoado", forbids: ["act"] })]],
  ])("reads %s as its cells say", (name, usage, effects) => {
    expect(named(name)).toMatchObject({ ...usage, effects });
  });
});

test("an extra row adds to its technique wherever it stands, and a bad one keeps the whole technique out", () => {
  const read = (extra) => readTechniques(`Nome;Classe;Tipo;Custo;Dados\n${extra}\nLuz;Mago;Cura;2;1d4`);
  expect(read("luz;MAGO;Dano extra;;2d6").techniques).toMatchObject([
    { effects: [{ type: "damage", formula: "2d6" }] },
  ]);
  expect(read("Luz;Mago;Dano extra;4;2d6")).toMatchObject({
    techniques: [],
    problems: [{ line: 2, column: "Custo", code: "notAnEffect" }],
  });
  expect(codes(read("Luz;Mago;Efeito extra;;"))).toEqual(["blankCell"]);
});
