import "../styles/index.css";
import { registerSheets } from "./apps/base/sheet-frames.ts";
import { registerChat } from "./chat/register.ts";
import { registerDocuments } from "./documents/register.ts";
import { registerClocks } from "./features/clocks.ts";
import { registerCombat } from "./features/combat.ts";
import { registerConditions } from "./features/conditions.ts";
import { registerDesignTools } from "./features/design-tools.ts";
import { registerLua } from "./features/lua.ts";
import { registerTechniques } from "./features/techniques.ts";
import { registerTests } from "./features/tests.ts";
import { registerWorld } from "./features/world.ts";
import { publish } from "./platform/api.ts";
import { registerExecutor } from "./platform/executor.ts";
import { registerGameChoice } from "./platform/game-choice.ts";
import { registerHandlebars } from "./platform/handlebars.ts";
import { keepKeysForControls } from "./platform/keyboard.ts";
import * as rules from "./rules/index.ts";

Hooks.once("init", () => {
  registerGameChoice();
  registerDocuments();
  registerSheets();
  registerHandlebars();
  registerExecutor();
  keepKeysForControls();
  // Before the rest, so that a new executor migrates the world before it catches up on anything.
  registerWorld();
  registerChat();
  registerLua();
  registerTechniques();
  registerTests();
  registerCombat();
  registerClocks();
  registerConditions();
  registerDesignTools();
  publish({ rules });
});
