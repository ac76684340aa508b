import { addItemMacro, addRollMacro } from "../actions/checks/add-macro.ts";
import { request, roll, useItem } from "../actions/checks/api.ts";
import { rollTrait } from "../actions/checks/rift-test.ts";
import { defineCard } from "../cards/registry.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { testCommand } from "../chat/commands/test.ts";
import { extendedKind, opposedKind, requestKind, testKind } from "../chat/kinds/checks.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { LuaTestCard } from "../data/message/lua-test.ts";
import { HelpCard, RiftTestCard } from "../data/message/rift-test.ts";
import {
  ExtendedTestCard,
  isRollRequest,
  isTest,
  OpposedTestCard,
  RequestCard,
  RulingCard,
} from "../data/message/roll-request.ts";
import { addToApi } from "../platform/api.ts";
import { defineItemUse, ROLL_DRAG, useOf } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { attempt, showingRefusals } from "../platform/refusal.ts";
import { rulingSteps } from "../play/clocks/test-steps.ts";
import { openScene } from "../windows/scene.ts";
import { registerCheckControls } from "./check-controls.ts";

const api = {
  roll: showingRefusals(roll),
  request: showingRefusals(request),
  useItem: showingRefusals(useItem),
  openScene,
};

/** The hook must return at once, so the macro is created in the background. */
function onHotbarDrop(data: object, slot: number): boolean {
  const [, actor, id = ""] = /^(.+)\.Item\.(\w+)$/.exec(String(Reflect.get(data, "uuid"))) ?? [];
  const item = findActor(actor)?.items.get(id);
  const isRoll = Reflect.get(data, "type") === ROLL_DRAG;
  if (isRoll) void attempt(() => addRollMacro(data, slot));
  else if (item && useOf(item)) void attempt(() => addItemMacro(item, slot));
  else return true;
  return false;
}

function redrawLinkedCards({ type, uuid }: Actor.Implementation): void {
  if (type === "clock")
    redrawWhere((card) => (isRollRequest(card) || isTest(card)) && Object.values(card.tie).includes(uuid));
}

export function registerChecks(): void {
  defineCard("riftTest", RiftTestCard, testKind("rift"));
  defineCard("luaTest", LuaTestCard, testKind("lua"));
  defineCard("request", RequestCard, requestKind);
  defineCard("extendedTest", ExtendedTestCard, extendedKind);
  defineCard("opposedTest", OpposedTestCard, opposedKind);
  defineCard("help", HelpCard, {});
  defineCard("ruling", RulingCard, { steps: rulingSteps });
  defineCommand(testCommand);
  defineCommand({
    names: ["cena", "scene"],
    icon: "fa-dungeon",
    describe: ({ label }) => label || t("FL.Scene.title"),
    run: openScene,
  });
  defineItemUse("trait", async (item, options) => rollTrait(item, options));
  registerCheckControls();
  addToApi({ tests: api });
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, Number(slot)));
  Hooks.on("updateActor", redrawLinkedCards);
  Hooks.on("deleteActor", redrawLinkedCards);
}
