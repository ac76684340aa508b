import { runTestCommand, type TestCommandOptions } from "../../actions/checks/api.ts";
import { t } from "../../platform/i18n.ts";
import { rankLabel } from "../../ui/choices.ts";
import { formulaLabel } from "../../ui/labels.ts";
import type { Command } from "./registry.ts";
import { parseTestCommand } from "./test-parser.ts";

/** Typed in chat, what follows a colon is the test's purpose. */
function read(words: string, label: string): TestCommandOptions & { purpose: string } {
  const [terms = "", ...purpose] = words.split(":");
  return { ...parseTestCommand(terms), purpose: label || purpose.join(":").trim() };
}

/** `/teste impeto graca D`: the GM asks for it, and a player rolls it. */
export const testCommand: Command = {
  names: ["teste", "test"],
  icon: "fa-dice",
  describe({ words, label }) {
    const { formula, rank, difficulty, edge, size, purpose } = read(words, label);
    const parts = [
      formula ? formulaLabel(formula) : t("FL.Roll.test"),
      difficulty === undefined
        ? rank && `${t("FL.Rift.rank")} ${rankLabel(rank)}`
        : t("FL.Test.difficulty", { difficulty }),
      edge && t(`FL.Edge.${edge}`),
      size && `Rl${size}`,
    ];
    return purpose || parts.filter(Boolean).join(" · ");
  },
  async run({ words, label }) {
    const parsed = read(words, label);
    await runTestCommand(parsed);
  },
};
