import { t } from "../platform/i18n.ts";
import { skillLabel } from "./labels.ts";

/** L22: a defence is named for its skill, but for Tankar and the passive one. */
export function defenceLabel(defence: string): string {
  return ["fortitude", "passive"].includes(defence) ? t(`FL.Combat.Defence.${defence}`) : skillLabel(defence);
}
