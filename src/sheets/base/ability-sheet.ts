import { checkChanges } from "../../data/check.ts";
import type { abilities } from "../../rules/index.ts";
import { ABILITY_BUTTONS, abilityEditor, type AbilityEditor, editedAbility } from "../../ui/ability-editor.ts";
import { type EditorOptions, isAbilityPath } from "../../ui/ability-editor.ts";
import { actionsFor, buttonChanges, entriesOf, withModifierKeys } from "../../ui/condition-editor.ts";
import type { Edits } from "../../ui/fields.ts";
import { sheetActions, type SheetOptions } from "./document-sheet.ts";
import { SystemItemSheet } from "./item-sheet.ts";

/** The base of the sheets that hold the editor of an ability. */
export abstract class AbilitySheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 540 },
    actions: sheetActions<AbilitySheet>(
      actionsFor(
        ABILITY_BUTTONS,
        (button) =>
          async function (this: AbilitySheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
            // All the effects are sent together, so what was just typed in them must be stored first.
            await this.fields.settle();
            // The rows below move up, and a value that was refused in one must not land in another.
            if (button === ABILITY_BUTTONS.removeEntry) this.fields.abandon();
            await this.#edit(buttonChanges(button, { ability: this.ability }, dataset));
          },
      ),
    ),
  };

  /** The ability as it was written. */
  protected abstract get ability(): abilities.Ability;

  /** The fields of the item's `system` that store an ability. */
  protected abstract fieldsFor(ability: abilities.Ability): object;

  protected editor(options: Partial<EditorOptions> = {}): AbilityEditor {
    const { ability, theme: gameId, id } = this;
    // The effects that have fields of their own come before those of the stored list.
    const listed = entriesOf(foundry.utils.getProperty(this.item, "system.effects"));
    const first = ability.effects.length - listed.length;
    const textPath = (index: number): string =>
      `system.${index < first ? "" : `effects.${index - first}.`}condition.text`;
    return abilityEditor(ability, { gameId, id, textPath, ...options });
  }

  protected override async save(edits: Edits): Promise<void> {
    const others = Object.entries(edits).filter(([name]) => !isAbilityPath(name));
    if (others.length < Object.keys(edits).length) await this.#edit(withModifierKeys(edits, this.theme));
    if (others.length > 0) await super.save(Object.fromEntries(others));
  }

  async #edit(edits: Record<string, unknown>): Promise<void> {
    const changes = { system: this.fieldsFor(editedAbility(this.ability, edits)) };
    checkChanges(this.item, changes);
    await this.item.update(changes);
  }
}
