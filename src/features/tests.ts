import type * as Api from "../actions/tests/api.ts";
import type * as Macros from "../actions/tests/add-macro.ts";
import { openScene, registerDoors } from "../apps/tests/doors.ts";
import { extendedKind, opposedKind, requestKind, testKind } from "../chat/cards/tests.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { defineCard } from "../chat/registry.ts";
import { testCommand } from "../chat/commands/test.ts";
import { rulingSteps } from "../chat/tests/stakes.ts";
import { ExtendedTestCard, isCall, isTest, OpposedTestCard, RequestCard, RulingCard } from "../data/message/call.ts";
import { LuaTestCard } from "../data/message/lua-test.ts";
import { HelpCard, RiftTestCard } from "../data/message/rift-test.ts";
import { publish } from "../platform/api.ts";
import { defineItemUse, ROLL_DRAG, useOf } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { attempt, outcomeOf } from "../platform/refusal.ts";

/** A macro's refusal reaches whoever pressed it, in words, and the call resolves to null. */
function told<Result>(call: (api: typeof Api) => Promise<Result>): Promise<Result | null> {
  return outcomeOf(async () => call(await import("../actions/tests/api.ts")));
}

const api = {
  roll: (...given: Parameters<typeof Api.roll>) => told(({ roll }) => roll(...given)),
  request: (...given: Parameters<typeof Api.request>) => told(({ request }) => request(...given)),
  useItem: (...given: Parameters<typeof Api.useItem>) => told(({ useItem }) => useItem(...given)),
  openScene,
};

/** Foundry wants its answer at once, so the macro is made afterwards. */
function onHotbarDrop(data: object, slot: number): boolean {
  const [, actor, id = ""] = /^(.+)\.Item\.(\w+)$/.exec(String(Reflect.get(data, "uuid"))) ?? [];
  const item = findActor(actor)?.items.get(id);
  const add = (make: (macros: typeof Macros) => Promise<void>): false => {
    void attempt(async () => make(await import("../actions/tests/add-macro.ts")));
    return false;
  };
  if (Reflect.get(data, "type") === ROLL_DRAG) return add(({ addRollMacro }) => addRollMacro(data, slot));
  return item && useOf(item) ? add(({ addItemMacro }) => addItemMacro(item, slot)) : true;
}

function redrawTiedTo({ type, uuid }: Actor.Implementation): void {
  if (type === "clock") redrawWhere((card) => (isCall(card) || isTest(card)) && Object.values(card.tie).includes(uuid));
}

export function registerTests(): void {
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
  defineItemUse("trait", async (item, options) => (await import("../actions/rift/test.ts")).rollTrait(item, options));
  registerDoors();
  publish({ tests: api });
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, Number(slot)));
  Hooks.on("updateActor", redrawTiedTo);
  Hooks.on("deleteActor", redrawTiedTo);
}
