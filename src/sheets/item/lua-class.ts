import { dataOf } from "../../data/data-of.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { readLibrary } from "../../data/item/technique-library.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";
import { classKitView, type KitEntryView } from "../../ui/kit.ts";
import { skillLabel } from "../../ui/labels.ts";
import { poteViews, type PoteView } from "../../ui/lua-budgets.ts";
import { classView, type ClassView } from "../../ui/lua-items.ts";
import { part, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

interface SkillPoints {
  id: string;
  name: string;
  points: number;
}

interface LuaClassView {
  luaClass: ClassView;
  potes: Record<lua.Pote, PoteView<SkillPoints>>;
  rule: { total: number; defence: number };
}

function classSheetView(luaClass: LuaClassData): LuaClassView {
  const row = (id: string): SkillPoints => ({
    id,
    name: skillLabel(id),
    points: lua.pointsIn(luaClass.points, id),
  });
  const unlisted = Object.keys(luaClass.points).filter((id) => !lua.findSkill(id, houseRules()));
  const potes = poteViews({}, 1, ({ id }) => row(id));
  potes.common.skills = [...potes.common.skills, ...unlisted.map(row).filter(({ points }) => points)].sort(byName);
  return { luaClass: classView(luaClass), potes, rule: houseRules().lua.classPoints };
}

export class LuaClassSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 640 } };
  static override PARTS = {
    header: part("item/header"),
    description: part("description"),
    details: part("item/lua-class"),
  };

  protected override async view(): Promise<SheetView & LuaClassView & { kit: KitEntryView[] }> {
    const kit = classKitView(this.item.name, await readLibrary());
    return { ...(await super.view()), ...classSheetView(dataOf(this.item, LuaClassData)), kit };
  }
}
