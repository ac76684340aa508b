import { stepsWaiting } from "../../data/actor/character.ts";
import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { lua } from "../../rules/index.ts";
import { gainsBetween, type Spending, suggestAdvance, withoutOverspending } from "../../rules/lua/advancement.ts";
import type { Edits } from "../../ui/fields.ts";
import { moonOf } from "../../ui/moon.ts";
import { PointsPrompt, type PointsView } from "./points.ts";

interface LevelUpView extends PointsView {
  hidesAttributes: boolean;
  moon: ReturnType<typeof moonOf>;
  from: number;
  nextLevel: number;
  maxLevel: number;
  gains: lua.LevelGains;
}

/** Shows what one or more levels give, and takes the points. */
export class LevelUpPrompt extends PointsPrompt<Spending & { level: number }> {
  static override PARTS = { main: { template: templatePath("dialogs/lua-level-up") } };

  readonly #from: number;
  readonly #before: Spending;
  readonly #actor: Actor.Implementation;

  constructor(character: LuaCharacterData, before: Spending) {
    const { _source, parent: actor } = character;
    const playedLevel = lua.playableLevel(_source.level, houseRules());
    const level = playedLevel + Math.max(1, stepsWaiting(character));
    super({ ...before, level }, { window: { title: t("FL.Lua.Level.title", { name: actor.name }) } });
    this.#from = playedLevel;
    this.#before = before;
    this.#actor = actor;
    this.draft = { ...this.draft, ...this.settled };
  }

  get suggestedDraft(): Spending & { level: number } {
    return { ...this.suggestion, level: this.level };
  }

  get #gains(): lua.LevelGains {
    return gainsBetween(this.#from, this.level, lua.classK(this.classPoints), houseRules());
  }

  protected get level(): number {
    return this.draft.level;
  }

  protected get classPoints(): lua.Training {
    return dataOf(this.#actor, LuaCharacterData).classPoints;
  }

  protected get settled(): Spending {
    const { attributes, training } = this.#before;
    const { allAttributes } = this.#gains;
    return { attributes: lua.byAttribute((id) => attributes[id] + allAttributes), training };
  }

  protected get unspent(): Spending {
    return this.settled;
  }

  protected get suggestion(): Spending {
    const affordable = withoutOverspending(this.draft, this.settled, this.level, houseRules());
    return suggestAdvance(affordable, this.classPoints, { from: this.#from, to: this.level }, houseRules());
  }

  protected view(): LevelUpView {
    const { attributes } = this.settled;
    return {
      ...this.pointsView(),
      hidesAttributes: lua.attributeBudget(attributes, this.level, houseRules()).left <= 0,
      moon: moonOf(this.level),
      from: this.#from,
      nextLevel: this.#from + 1,
      maxLevel: houseRules().lua.maxLevel,
      gains: this.#gains,
    };
  }

  /** Another level gives other points, so the attributes are picked again, and so is any Pote that no longer fits. */
  protected override save(edits: Edits): void {
    const { level } = this.draft;
    super.save(edits);
    if (this.level === level) return;
    const { training } = withoutOverspending(this.draft, this.settled, this.level, houseRules());
    this.draft = { ...this.draft, attributes: this.settled.attributes, training };
  }
}
