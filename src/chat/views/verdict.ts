import { t } from "../../platform/i18n.ts";

/** What `fl-verdict` shows. The word and the icon say it too, never the colour alone. */
export interface Verdict {
  tone: "good" | "bad" | "rare" | "warn" | "";
  icon: string;
  word: string;
}

export function testVerdict({ success, triple = false }: { success: boolean; triple?: boolean }): Verdict {
  if (triple) return { tone: "rare", icon: "fa-burst", word: t("FL.Verdict.triple") };
  if (success) return { tone: "good", icon: "fa-circle-check", word: t("FL.Verdict.success") };
  return { tone: "bad", icon: "fa-circle-xmark", word: t("FL.Verdict.failure") };
}
