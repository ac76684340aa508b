import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { gamePlayedBy } from "../../rolls/test-games.ts";
import { formulaLabel } from "../../ui/labels.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";

/**
 * The macro's script is one API call whose arguments are ids. Names stay out of it, so that they cannot run as code.
 */
async function assign(slot: number, name: string, img: string | null, member: string, ids: unknown[]): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("FL.Test.Refusal.noScripts");
  const command = `await game.system.api.${member}(${ids.map((id) => JSON.stringify(id)).join(", ")});`;
  const existing = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  const macro = existing ?? (await Macro.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** A macro made from a creature, or from one of its copies, is for whichever copy is selected. */
function argumentFor(actor: Actor.Implementation): ActorOrUuid {
  const model = actor.token?.baseActor ?? actor;
  return actor.isToken || !actor.prototypeToken.actorLink ? { copyOf: model.uuid } : actor.uuid;
}

export async function addItemMacro(item: Item.Implementation, slot: number): Promise<void> {
  await assign(slot, item.name, item.img, "tests.useItem", [item.actor && argumentFor(item.actor), item.id]);
}

export async function addRollMacro(dragged: object, slot: number): Promise<void> {
  const actor = actorFrom(String(Reflect.get(dragged, "actor")));
  const formula = [Reflect.get(dragged, "formula")].flat().map(String);
  const options = Reflect.get(dragged, "skipDialog") ? [{ skipDialog: true }] : [];
  const [move] = formula;
  if (move === "attack" || move === "heal") {
    const name = `${t(move === "heal" ? "FL.Combat.healing" : "FL.Combat.attack")} · ${actor.name}`;
    return assign(slot, name, actor.img, `combat.${move}`, [argumentFor(actor), ...options]);
  }
  gamePlayedBy(actor).check(formula);
  await assign(slot, `${formulaLabel(formula)} · ${actor.name}`, actor.img, "tests.roll", [
    argumentFor(actor),
    formula,
    ...options,
  ]);
}
