import { poolOfRoll } from "../data/message/lua-roll.ts";
import { signed, t } from "../platform/i18n.ts";
import { isClean, type PreparedSkill } from "../rolls/lua-roll.ts";
import { lua } from "../rules/index.ts";
import { skillLabel, sumText } from "../ui/labels.ts";

/** What `fl-skill-choices` and `fl-roll-footer` show. */
export interface SkillChoicesView {
  draft: { modifier: number };
  skill: string;
  keeps: string;
  clean: boolean;
  summary: string;
  addends: string;
}

export function skillChoicesView(prepared: PreparedSkill, draft: { modifier?: number }): SkillChoicesView {
  const pool = poolOfRoll(prepared);
  const count = lua.poolSize(pool);
  const clean = isClean(prepared.skill);
  const keeps = count === 1 ? "one" : lua.keepsHighest(pool) ? "highest" : "lowest";
  return {
    draft: { modifier: 0, ...draft },
    skill: skillLabel(prepared.skill),
    keeps: t(`FL.Test.keeps.${clean ? "clean" : keeps}`, { count }),
    clean,
    summary: clean ? "1d20" : `${count}d20 ${signed(pool.bonus)}`,
    addends: sumText(prepared.addends),
  };
}
