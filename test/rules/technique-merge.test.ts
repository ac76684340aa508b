import { expect, test } from "vitest";
import { abilities, durations } from "../../src/rules/index.ts";
import { mergeSheet, missingFrom, readTechniques, writeTechniques } from "../../src/rules/technique-sheet/index.ts";

const sheetOf = (...rows) => readTechniques(["Nome;Classe;Tipo;Custo", ...rows].join("\n"));
const stored = (name, classes, fields = {}) => abilities.fullTechnique({ name, classes, cost: 2, ...fields });
const outline = ({ rows, narrowed }) => ({
  rows: rows.map(({ index, changed }) => [index, changed.map(({ column }) => column)]),
  narrowed,
});
const DAZED = durations.conditionSpec({
  name: "Tonto",
  text: "",
  duration: { type: "counter", die: 8, size: 12, cost: "" },
  modifiers: [{ target: "skill", key: "luta", formula: "-2" }],
});

test("matches by class and name, whatever the case and accents, and leaves the rest alone", () => {
  const before = [stored("Ação", ["Mago"]), stored("Zelo", ["Mago"]), stored("Bruxa", ["Mago"])];
  const merge = mergeSheet(before, sheetOf("ACAO;mago;Efeito;4", "Zelo;Mago;Efeito;2", "Zelo;Ladino;Efeito;2"));
  expect(outline(merge)).toEqual({
    rows: [
      [0, ["name", "cost"]],
      [1, []],
      [null, []],
    ],
    narrowed: [],
  });
});

test("keeps what the sheet has no column for, and clears what it leaves blank", () => {
  const before = [stored("Luz", ["Mago"], { condition: DAZED, weapon: "Cajado", density: "cinzenta" })];
  expect(mergeSheet(before, sheetOf("Luz;Mago;Efeito;6")).rows[0].technique).toEqual({ ...before[0], cost: 6 });
  const blank = readTechniques("Nome;Classe;Tipo;Condição;Arma\nLuz;Mago;Efeito;;");
  expect(mergeSheet(before, blank).rows[0].technique).toEqual({ ...before[0], condition: null, weapon: "" });
});

test("a row for one class splits a shared technique, and the other class keeps its own", () => {
  const merge = mergeSheet([stored("Luz", ["Mago", "Clérigo"])], sheetOf("Luz;Mago;Efeito;6"));
  expect(outline(merge)).toEqual({ rows: [[null, []]], narrowed: [{ index: 0, classes: ["Clérigo"] }] });
});

test("a row for two classes joins their two techniques", () => {
  const merge = mergeSheet(
    [stored("Luz", ["Mago"]), stored("Luz", ["Clérigo"])],
    sheetOf("Luz;Mago, Clérigo;Efeito;2"),
  );
  expect(outline(merge)).toEqual({ rows: [[0, ["classes"]]], narrowed: [{ index: 1, classes: [] }] });
});

test("importing an export changes nothing", () => {
  const before = [stored("=1+1", [], { condition: DAZED }), stored("Luz", ["Mago", "Clérigo"], { maxLevel: 25 })];
  const { rows } = mergeSheet(before, readTechniques(writeTechniques(before)));
  expect(rows.map(({ index, changed }) => [index, ...changed])).toEqual([[0], [1]]);
});

test("says what changed, and keeps the effects that the sheet has no column for", () => {
  const effects = [{ type: "energia", to: "user", onHit: true, formula: "2" }];
  const before = [stored("Luz", ["Mago"], { dice: "6d4", range: "6", effects })];
  const [row] = mergeSheet(before, readTechniques("Nome;Classe;Tipo;Dados\nLuz;Mago;Efeito;3d4")).rows;
  expect(row.changed).toEqual([{ column: "dice", before: "6d4", after: "3d4" }]);
  const cleared = readTechniques("Nome;Classe;Tipo;Ganho de Energia\nLuz;Mago;Efeito;");
  expect(mergeSheet(before, cleared).rows[0].technique.effects).toEqual([]);
});

test("a corrected name and a row moved to another class are offered as matches, and not doubled", () => {
  const before = [
    stored("Rayo", ["Mago"], { dice: "2d4" }),
    stored("Zelo", ["Mago"]),
    stored("Velha", ["Mago"]),
    stored("Errada", ["Mago"]),
    stored("Alheia", ["Bastião"]),
  ];
  const sheet = readTechniques(
    "Nome;Classe;Tipo;Custo;Dados\nRaio;Mago;Efeito;2;2d4\nZelo;Ladino;Efeito;2;\nErrada;Mago;Efeito;muito;",
  );
  expect(missingFrom(before, sheet, mergeSheet(before, sheet))).toEqual([
    { index: 0, likely: 2 },
    { index: 1, likely: 3 },
    { index: 2, likely: null },
  ]);
  const matches = new Map([
    [2, 0],
    [3, 1],
  ]);
  expect(outline(mergeSheet(before, sheet, { matches })).rows).toEqual([
    [0, ["name"]],
    [1, ["classes"]],
  ]);
});
