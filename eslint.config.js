import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Every folder of the source, from top to bottom. A file may import from its own folder and from those after it. */
const FOLDERS = `
  .
  features
  diagnostics
  documents
  action-bar
  sheets sheets/actor sheets/item sheets/sections sheets/base
  chat/kinds chat/commands chat/views chat
  windows/playtest windows/forecast windows/lab windows/house-rules windows/kits windows
  actions/world actions/fratura actions/party actions/advancement
  actions/combat actions/conditions actions/dying actions/checks actions/clocks
  actions/inventory actions/house-rules actions/lua actions/rift actions/techniques actions
  dialogs/checks dialogs/lua dialogs
  canvas
  ui
  play/playtest play/turns play/combat play/inventory play/dying play/conditions play/clocks play
  cards
  rolls
  data/message data/actor data/item data
  platform/migrations platform
  rules rules/playtest-text rules/playtest rules/lab rules/technique-sheet rules/abilities rules/lua rules/rift
  rules/durations rules/house rules/dice rules/common
`
  .trim()
  .split(/\s+/);

const unlisted = readdirSync(new URL("src", import.meta.url), { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => dirname(path).replaceAll("\\", "/"))
  .find((folder) => !FOLDERS.includes(folder));
if (unlisted) throw new Error(`Give src/${unlisted} its place among the FOLDERS of eslint.config.js.`);

const filesIn = (folder) => `src/${folder}/*.ts`;

const oneWayImports = FOLDERS.slice(1).map((folder, above) => ({
  target: filesIn(folder),
  from: FOLDERS.slice(0, above + 1).map(filesIn),
  message: "Imports point down the FOLDERS of eslint.config.js.",
}));

const noBlindCasts = {
  selector: "TSAsExpression > :matches(TSUnknownKeyword, TSNeverKeyword).typeAnnotation",
  message: "The types are our only check against Foundry: declare what they lack in platform/type-gaps.ts.",
};

export default defineConfig(
  { ignores: ["dist/", "build/", "release/", ".cache/", "test-results/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: oneWayImports }],
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/tools/**", "pixi.js"], message: "The system runs on Foundry's own globals." }] },
      ],
      "no-restricted-syntax": ["error", noBlindCasts],
    },
  },
  {
    // A schema is its own declaration: a model's field types are inferred from it.
    files: ["src/data/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-syntax": [
        "error",
        noBlindCasts,
        {
          selector:
            ":matches(FunctionDeclaration, MethodDefinition[kind!=constructor] > FunctionExpression):not([returnType])",
          message: "Missing return type.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Take faces or a seed." }],
    },
  },
);
