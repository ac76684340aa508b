import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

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
    rules: {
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
          selector: ":matches(FunctionDeclaration, MethodDefinition > FunctionExpression):not([returnType])",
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
