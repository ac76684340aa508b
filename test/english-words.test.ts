import { expect, test } from "vitest";
import { FL } from "../lang/en/terms.json";
import { ENGLISH } from "../src/chat/commands/english.ts";
import { rift } from "../src/rules/index.ts";

test("/test knows every attribute and skill by the name that an English client shows [mishandled language]", () => {
  const shown = { ...Object.fromEntries(rift.ATTRIBUTES.map((id) => [id, FL.Attribute[id]])), ...FL.Skill };
  for (const [id, name] of Object.entries(shown)) expect(ENGLISH[id] ?? id).toBe(name.toLowerCase());
});
