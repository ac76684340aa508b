import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist/", "build/", "release/", ".cache/", "test-results/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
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
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/tools/**", "pixi.js"], message: "The system runs on Foundry's own globals." }] },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "TSAsExpression > :matches(TSUnknownKeyword, TSNeverKeyword).typeAnnotation",
          message: "The types are our only check against Foundry: declare what they lack in platform/foundry.d.ts.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Take faces or a seed." }],
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/(actions|apps|canvas|chat|data|documents|platform|tools)/", message: "Rules touch nothing." },
          ],
        },
      ],
    },
  },
);
