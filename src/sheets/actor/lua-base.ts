import { rollLuaTest } from "../../actions/checks/lua-test.ts";
import { rest } from "../../actions/combat/api.ts";
import { useTechnique } from "../../actions/combat/lua-technique.ts";
import { rescue } from "../../actions/dying/rescue.ts";
import { ruleDeath, undoDeath } from "../../actions/dying/rule-death.ts";
import { carryWeapon, toggleWeapon } from "../../actions/lua/equip.ts";
import { designTechnique } from "../../actions/techniques/design.ts";
import { learnTechnique } from "../../actions/techniques/learn.ts";
import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { dataOf } from "../../data/data-of.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { techniqueOf } from "../../data/item/technique.ts";
import { useOf } from "../../platform/hotbar.ts";
import { sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { FighterSheet, type FighterView } from "./fighter.ts";
import { turnView, type TurnView } from "../sections/lua-turn.ts";
import { techniquesView, type TechniquesView } from "../sections/techniques.ts";
import { luaFighterView, type LuaFighterView } from "./lua-view.ts";

export interface LuaView extends FighterView, LuaFighterView {
  turn: TurnView;
  techniques: TechniquesView;
}

/** What the sheets of a character and of an opponent in A Dança da Lua share. */
export abstract class LuaBaseSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-lua-sheet"],
    position: { width: 760, height: 760 },
    actions: sheetActions<LuaBaseSheet>({
      chooseClass() {
        return this.chooseClass();
      },
      rollSkill({ shiftKey }, { dataset }) {
        return rollLuaTest(this.fighter, dataset.roll ?? "", { skipDialog: shiftKey });
      },
      useTechnique({ shiftKey }, target) {
        const item = this.itemOf(target);
        return useOf(item)?.(item, { ask: shiftKey });
      },
      designTechnique() {
        return designTechnique(this.fighter);
      },
      attackWithWeapon({ shiftKey }, target) {
        return useTechnique(this.fighter, this.itemOf(target), { ask: shiftKey });
      },
      toggleWeapon(_event, target) {
        return toggleWeapon(this.fighter, dataOf(this.itemOf(target), LuaWeaponData));
      },
      rescue({ shiftKey }) {
        return rescue(this.actor, { skipDialog: shiftKey });
      },
      rest() {
        return rest(this.actor);
      },
      ruleDeath() {
        return ruleDeath(this.actor);
      },
      undoDeath() {
        return undoDeath(this.actor);
      },
    }),
  };

  protected readonly itemTypes = ["gear"];
  #search = "";

  protected abstract get fighter(): LuaFighterData;

  /** Opens the dialog that gives a class, perhaps one that was dropped on the sheet. */
  protected abstract chooseClass(dropped?: LuaClassData): Promise<unknown>;

  protected override async view(): Promise<LuaView> {
    const { fighter } = this;
    return {
      ...(await super.view()),
      ...luaFighterView(fighter),
      turn: turnView(fighter),
      techniques: techniquesView(fighter, this.#search),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const box = this.element.querySelector<HTMLInputElement>(".fl-technique-search input");
      if (!box || box !== target) return;
      this.#search = box.value;
      void this.render({ parts: ["luaTechniques"] });
    });
  }

  protected override takeItem(item: Item.Implementation, copyIn: () => Promise<unknown>): Promise<unknown> {
    const system: object = item.system;
    const technique = techniqueOf(item);
    if (technique) return learnTechnique(this.fighter, technique);
    if (system instanceof LuaClassData) return this.chooseClass(system);
    if (system instanceof LuaWeaponData) return carryWeapon(this.fighter, system);
    return super.takeItem(item, copyIn);
  }
}
