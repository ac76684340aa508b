import { houseRules } from "../../platform/house-rules.ts";
import { type Addend, lua } from "../../rules/index.ts";
import { keepingLoss } from "../../rules/lua/advancement.ts";
import type { LevelUp } from "../../rules/lua/level-history.ts";
import { group, html, integer, keyed, list, text, type ValuesOf } from "../fields.ts";
import { LuaClassData } from "../item/lua-class.ts";
import { itemsOf } from "../items-of.ts";
import {
  type Advance,
  advancementSchema,
  afterStepChange,
  beforeStepChange,
  NO_GAINS,
  type PastAdvance,
} from "./advancement.ts";
import { LuaBaseData, luaBaseSchema } from "./lua-base.ts";

const ownSchema = () => ({
  ...advancementSchema(),
  /** What each level-up added, oldest first, so that it can be taken back. */
  levelUps: list(
    group({ from: integer(), to: integer(), at: integer(), training: keyed(integer()), attributes: keyed(integer()) }),
  ),
  /** L19: the companion can be any actor. The GM can set its state and direction, which are otherwise worked out. */
  companion: group({ uuid: text(), state: text(), direction: text() }),
  /** L32: the game has no geography or religions yet, so these are free text and no rule reads them. */
  background: group({ homeland: text(), faith: text(), age: text(), story: html(), bonds: html(), goals: html() }),
});
type Own = ValuesOf<ReturnType<typeof ownSchema>>;

export class LuaCharacterData extends LuaBaseData {
  static override defineSchema = () => ({ ...luaBaseSchema(), ...ownSchema() });

  declare granted: Own["granted"];
  declare levelUps: Own["levelUps"];
  declare companion: Own["companion"];
  declare background: Own["background"];

  /** A character always has L26's regeneration and L27's window. An opponent may not. */
  get diesAtZero(): boolean {
    return false;
  }

  get regenerates(): boolean {
    return true;
  }

  /** The level-up that undo would take back. A level typed by hand has none. */
  get lastLevelUp(): Own["levelUps"][number] | undefined {
    const last = this.levelUps.at(-1);
    return last?.to === this.level ? last : undefined;
  }

  get step(): number {
    return this._source.level;
  }

  get lastStep(): number {
    return houseRules().lua.maxLevel;
  }

  stepName(step: number): string {
    return String(step);
  }

  get canUndoAdvance(): boolean {
    return this.lastLevelUp !== undefined;
  }

  #maximumsAt(level: number, classPoints = this.classPoints): lua.Resources {
    return lua.maxResources(lua.playableLevel(level, houseRules()), lua.classK(classPoints), houseRules());
  }

  /** All that a level-up gives. */
  advanceOf({ from, to, attributes, training }: LevelUp): Advance {
    const [before, after] = [this.#maximumsAt(from), this.#maximumsAt(to)];
    const resources = { vida: after.vida - before.vida, energia: after.energia - before.energia };
    return { ...NO_GAINS, ...resources, from: String(from), to: String(to), attributes, training };
  }

  get history(): PastAdvance[] {
    const taken = this.levelUps.filter(({ to }) => to <= this.level);
    return taken.map((levelUp) => ({ ...this.advanceOf(levelUp), at: levelUp.at }));
  }

  get luaClass(): LuaClassData | undefined {
    return itemsOf(this.parent, LuaClassData)[0];
  }

  get className(): string {
    return this.luaClass?.parent.name ?? "";
  }

  get classPoints(): lua.Training {
    return this.luaClass?.points ?? {};
  }

  get learner(): lua.Learner {
    return { className: this.className, level: this.playedLevel };
  }

  get ownResources(): lua.Resources<Addend[]> {
    const { vida, energia } = lua.resourceSums(this.playedLevel, lua.classK(this.classPoints), houseRules());
    return { vida: vida.addends, energia: energia.addends };
  }

  /** The update that keeps as much Vida and Energia missing when another level or class changes their maximums. */
  updateKeepingLosses(level: number, classPoints = this.classPoints): Record<string, number> {
    const [before, after] = [this.#maximumsAt(this.level), this.#maximumsAt(level, classPoints)];
    const current = { vida: this.vidaPool, energia: this.energiaPool };
    const update: Record<string, number> = {};
    for (const resource of ["vida", "energia"] as const) {
      const [{ value, max }, growth] = [current[resource], after[resource] - before[resource]];
      // A full resource is usually stored as null, and then stays full by itself.
      if (growth === 0 || (value === max && this._source[resource].value === null)) continue;
      update[`system.${resource}.value`] = keepingLoss(resource, value, max, max + growth);
    }
    return update;
  }

  /** This is here, and not in the level-up action, so that it also holds for a level that is typed or set by a macro. */
  protected override async _preUpdate(changes: object, options: object): Promise<boolean> {
    const [from, to]: [number, unknown] = [this._source.level, foundry.utils.getProperty(changes, "system.level")];
    if (typeof to !== "number" || !Number.isInteger(to) || to === from) return true;
    if (!beforeStepChange(this.parent, { from, to }, changes, options)) return false;
    for (const [path, value] of Object.entries(this.updateKeepingLosses(to))) {
      if (!foundry.utils.hasProperty(changes, path)) foundry.utils.setProperty(changes, path, value);
    }
    return true;
  }

  protected override _onUpdate(_changes: object, options: object, userId: string): void {
    afterStepChange(this.parent, options, userId);
  }
}
