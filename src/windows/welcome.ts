import { setUpAdventure } from "../actions/world/adventure.ts";
import { setUpExample } from "../actions/world/example.ts";
import { currentGame, type GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { requireGM } from "../platform/refusal.ts";
import { iconPath, SYSTEM_ID, templatePath } from "../platform/system.ts";
import { rift } from "../rules/index.ts";
import type { Actions } from "../ui/actions.ts";
import type { Edits } from "../ui/fields.ts";
import { SystemWindow } from "../ui/window.ts";

const WINDOW_ID = `${SYSTEM_ID}-welcome`;
const EMBLEMS: Record<GameId, string> = { rift: iconPath("rift/magic-portal"), lua: iconPath("lua/moon") };

interface WelcomeView {
  games: { id: string; img: string; chosen: boolean }[];
  riftDice: string;
}

/** A new world's first window: which game, and whether to start from an example. */
class Welcome extends SystemWindow {
  static override DEFAULT_OPTIONS = { id: WINDOW_ID, window: { title: "FL.Welcome.title" }, position: { width: 690 } };
  static override PARTS = { main: { template: templatePath("dialogs/welcome") } };

  #chosen = currentGame();

  protected override get theme(): GameId {
    return this.#chosen;
  }

  protected view(): WelcomeView {
    return {
      games: Object.entries(EMBLEMS).map(([id, img]) => ({ id, img, chosen: id === this.#chosen })),
      riftDice: rift.testFormula({}, houseRules()),
    };
  }

  protected override save({ chosen }: Edits): void {
    this.#chosen = chosen === "lua" ? "lua" : "rift";
  }

  protected override actions(): Actions {
    return {
      startEmpty: () => this.#start(),
      startExample: () => this.#start(setUpExample),
      startAdventure: () => this.#start(setUpAdventure),
    };
  }

  async #start(setUp?: (chosen: GameId) => Promise<unknown>): Promise<void> {
    await game.settings.set(SYSTEM_ID, "game", this.#chosen);
    await setUp?.(this.#chosen);
    await this.close();
  }
}

export async function openWelcome(): Promise<void> {
  requireGM();
  await (foundry.applications.instances.get(WINDOW_ID) ?? new Welcome()).render({ force: true });
}
