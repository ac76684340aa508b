import type { GameId } from "../../platform/game-choice.ts";
import { signed, t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";
import type { Spending } from "../../rules/lua/advancement.ts";
import type { Actions } from "../../ui/actions.ts";
import { skillLabel } from "../../ui/labels.ts";
import { ATTRIBUTE_ICONS, attributeBudgetView, poteViews } from "../../ui/lua-budgets.ts";
import { Prompt } from "../../ui/prompt.ts";

/** One number with its buttons to lower and raise it. */
interface StepperView {
  name: string;
  path: string;
  value: number;
  least: number;
  most: number;
  raised: boolean;
  atLeast: boolean;
}

interface SkillStepperView extends StepperView {
  glyph: string;
  attribute: string;
  fromClass: string | false;
}

export interface PointsView {
  attributes: (StepperView & { glyph: string })[];
  attributeBudget: ReturnType<typeof attributeBudgetView>;
  potes: ReturnType<typeof poteViews<SkillStepperView>>;
}

const MOST = { attributes: 30, training: 999 };

/** Spends attribute and training points. Overspending warns, and never blocks. */
export abstract class PointsPrompt<Draft extends Spending> extends Prompt<Draft> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    position: { width: 760 },
  };

  /** The level whose budgets apply. */
  protected abstract get level(): number;
  protected abstract get classPoints(): lua.Training;
  /** What was spent before this dialog, and cannot be taken back in it. */
  protected abstract get settled(): Spending | null;
  protected abstract get suggestion(): Spending;
  /** What "start again" goes back to. */
  protected abstract get unspent(): Spending;

  protected override get theme(): GameId {
    return "lua";
  }

  protected pointsView(): PointsView {
    const { attributes, training } = this.draft;
    return {
      attributes: lua.ATTRIBUTES.map((id) => ({
        ...this.#stepper("attributes", id, t(`FL.Attribute.${id}`)),
        glyph: ATTRIBUTE_ICONS[id],
      })),
      attributeBudget: attributeBudgetView(attributes, this.level),
      potes: poteViews(training, this.level, ({ id, attribute }) => ({
        ...this.#stepper("training", id, skillLabel(id)),
        glyph: ATTRIBUTE_ICONS[attribute],
        attribute: t(`FL.Attribute.${attribute}`),
        fromClass: lua.pointsIn(this.classPoints, id) > 0 && signed(lua.pointsIn(this.classPoints, id)),
      })),
    };
  }

  protected override actions(): Actions {
    return {
      step: ({ dataset: { path = "", by, least, most } }) => {
        const next = Number(foundry.utils.getProperty(this.draft, path) ?? 0) + Number(by);
        if (next >= Number(least) && next <= Number(most)) this.save({ [path]: next });
        return this.render();
      },
      suggest: () => this.#spend(this.suggestion),
      startAgain: () => this.#spend(this.unspent),
    };
  }

  async #spend({ attributes, training }: Spending): Promise<void> {
    this.draft = { ...this.draft, attributes, training };
    await this.render();
  }

  #stepper(group: keyof Spending, id: string, name: string): StepperView {
    const value = lua.pointsIn(this.draft[group], id);
    const least = lua.pointsIn(this.settled?.[group] ?? {}, id);
    const raised = value > lua.pointsIn(this.unspent[group], id);
    return { name, path: `${group}.${id}`, value, least, most: MOST[group], raised, atLeast: value <= least };
  }
}
