import { dropOnScene, giveCondition, targetedOrSelectedActors } from "../../actions/conditions/give.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { durations } from "../../rules/index.ts";
import { defineCommand, droppedCommand, type Invocation } from "./registry.ts";

const NAMES = ["contador", "counter"];

/** `Ct8 Veneno`, or `Ct8` with the name as a link's label. */
function specOf({ words, label }: Invocation): durations.ConditionSpec {
  const [, die, name = ""] = /^(ct\s+\d+|\S+)\s*(.*)$/isu.exec(words.trim()) ?? [];
  if (!die) throw new Refusal("FL.Counter.usage");
  return durations.conditionSpec({
    name: label.trim() || name || t("TYPES.Actor.counter"),
    duration: { ...durations.DEFAULT_DURATION, type: "counter", die: durations.parseCounter(die) },
  });
}

function onSheetDrop(actor: Actor.Implementation, data: object): boolean {
  const dropped = droppedCommand(data);
  if (!dropped || !NAMES.includes(dropped.name)) return true;
  void attempt(async () => giveCondition(specOf(dropped), [actor]));
  return false;
}

export function defineCounterCommand(): void {
  defineCommand({
    names: NAMES,
    icon: "fa-dice-d20",
    describe: (invocation) => {
      const { name, duration } = specOf(invocation);
      return `${name} (${durations.formatCounter(duration.die)})`;
    },
    run: async (invocation) => {
      await giveCondition(specOf(invocation), targetedOrSelectedActors());
    },
    drop: async (invocation, { x, y }) => dropOnScene(specOf(invocation), { x, y }),
  });
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => onSheetDrop(actor, data));
}
