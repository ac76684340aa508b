import { offeredClasses } from "../../data/item/lua-catalog.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { houseRules, underRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { type SaveDetails, VERSION_LIMITS } from "../../platform/rule-versions.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { rebaseRules, removedEntries, salvage } from "../../rules/house/editor.ts";
import { same } from "../../rules/house/overrides.ts";
import { house, type HouseRules } from "../../rules/index.ts";
import { announceChange } from "./announce.ts";
import { draftRules, keepDraft } from "./draft.ts";
import { usersText } from "./users.ts";

export interface SaveOptions {
  note?: string;
  /** Posts a card with what has changed. */
  announce?: boolean;
}

/** L10: the classes that nobody could take under the draft, though they can today. */
async function brokenClasses(draft: HouseRules): Promise<string[]> {
  if (same(draft.lua, houseRules().lua)) return [];
  const sound = (await offeredClasses()).filter(({ problem }) => !problem);
  return underRules(draft, () => sound.filter(({ problem }) => problem)).map(({ parent }) => parent.name);
}

/** Stores the rules. If another GM's save lands while this one is on its way, their changes are merged back in. */
export async function storeRules(rules: HouseRules, details: SaveDetails = { note: "", amends: false }): Promise<void> {
  const base = houseRules();
  const options: object = { [SYSTEM_ID]: details };
  let overwritten: HouseRules | undefined;
  const hook = Hooks.on("fratura-e-lua.houseRulesChanged", (saved) => {
    if (!same(saved, rules)) overwritten = saved;
  });
  try {
    await game.settings.set(SYSTEM_ID, "houseRules", house.diff(rules), options);
  } finally {
    Hooks.off("fratura-e-lua.houseRulesChanged", hook);
  }
  // If their save came after this one, it is their client that merges.
  if (!overwritten || !same(houseRules(), rules)) return;
  await storeRules(salvage(rebaseRules({ base, draft: rules, saved: overwritten })).rules, {
    ...details,
    amends: true,
  });
}

/** Puts rules into play as a new version. */
export async function saveRules(rules: HouseRules, { note = "", announce = false }: SaveOptions): Promise<void> {
  const max = VERSION_LIMITS.note;
  if (typeof note !== "string" || note.length > max) throw new Refusal("FL.Rulebook.Refusal.note", { max });
  const before = houseRules();
  await storeRules(rules, { note: note.trim(), amends: false });
  if (announce) await announceChange(before, rules, note.trim());
}

/**
 * Puts the draft into play for everyone, and tells whether the GM went through with it. No actor or item is changed,
 * even if it uses an entry that was removed.
 */
export async function saveDraft(options: SaveOptions): Promise<boolean> {
  requireGM();
  const draft = draftRules();
  const inUse = removedEntries(houseRules(), draft).flatMap(({ path, entry }) => usersText(path, entry) || []);
  const broken = await brokenClasses(draft);
  const warnings = [
    ...(inUse.length ? [...inUse, t("FL.House.dataKept")] : []),
    ...(broken.length ? [t("FL.House.brokenClasses", { names: listOf(broken) })] : []),
  ];
  if (warnings.length && !(await confirm("FL.House.title", [...warnings, t("FL.House.saveAnyway")].join(" "))))
    return false;
  await saveRules(draftRules(), options);
  // What was saved no longer differs, and what was typed meanwhile stays in the draft.
  await keepDraft(draftRules());
  notify("info", t("FL.House.saved"));
  return true;
}
