import type { ActionCard } from "../data/message/action.ts";
import { listOf, t } from "../platform/i18n.ts";

/** The warnings that someone acts while defeated, or while a condition forbids it. */
export function despiteTexts(name: string, { defeated, conditions }: ActionCard["despite"]): string[] {
  return [
    ...(defeated ? [t("FL.Combat.actsDefeated", { name })] : []),
    ...(conditions.length ? [t("FL.Combat.actsDespite", { name, conditions: listOf(conditions) })] : []),
  ];
}
