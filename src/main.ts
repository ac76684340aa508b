import "../styles/index.css";
import * as rules from "./rules/public.ts";
import { registerDocuments } from "./documents/register.ts";
import { registerAutomation } from "./features/automation.ts";
import { registerCardDrawing, registerChat } from "./features/chat.ts";
import { registerChecks } from "./features/checks.ts";
import { registerClocks } from "./features/clocks.ts";
import { registerCombat } from "./features/combat.ts";
import { registerConditions } from "./features/conditions.ts";
import { registerDesignTools } from "./features/design-tools.ts";
import { registerDiagnostics } from "./features/diagnostics.ts";
import { registerLua } from "./features/lua.ts";
import { registerTechniques } from "./features/techniques.ts";
import { registerWorld } from "./features/world.ts";
import { addToApi } from "./platform/api.ts";
import { registerExecutor } from "./platform/executor.ts";
import { registerGameChoice } from "./platform/game-choice.ts";
import { registerHandlebars } from "./platform/handlebars.ts";
import { keepKeysForControls } from "./platform/keyboard.ts";
import { registerIndexes } from "./platform/live-index.ts";
import { registerSheets } from "./sheets/register.ts";

registerCardDrawing();

Hooks.once("init", () => {
  registerIndexes();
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
  registerChecks();
  registerCombat();
  registerAutomation();
  registerClocks();
  registerConditions();
  registerDesignTools();
  registerDiagnostics();
  addToApi({ rules });
});
