import { helpRules } from "../data/actor/helping.ts";
import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { Refusal, requireGM } from "../platform/refusal.ts";
import { currentScene, fraturaAround, ownSetup, type SceneSetup, sceneSetup } from "../platform/scene.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { rift } from "../rules/index.ts";
import { type Choice, choose, none, rankLabel, ranks } from "../ui/choices.ts";
import type { Edits } from "../ui/fields.ts";
import { sceneLabel } from "../ui/scene-label.ts";
import { SystemWindow } from "../ui/window.ts";

interface SceneView {
  hasScene: boolean;
  name: string | undefined;
  label: string;
  setup: SceneSetup;
  rank: string;
  ranks: Choice[];
  /** What a test asks of each Rank here. */
  difficulties: { label: string; difficulty: number }[];
  /** The name of the Fratura that gives the scene its Rank. Only a GM is shown it. */
  rankGiver: string | undefined;
  inCombat: boolean;
}

/** R9, R12: the GM says what the scene is, and everyone sees what that asks of each Rank. */
class SceneWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { id: "fl-scene", position: { width: 460 }, window: { title: "FL.Scene.title" } };
  static override PARTS = { main: { template: templatePath("windows/scene") } };

  protected override get theme(): GameId {
    return "rift";
  }

  protected view(): SceneView {
    const scene = currentScene();
    const setup = sceneSetup();
    const difficulties = ranks().map(({ id, label }) => {
      const challenge = rift.challengeRank({ scene: setup.rank, roller: id }, houseRules());
      return { label, difficulty: rift.difficulty(challenge, id, houseRules()) };
    });
    return {
      hasScene: Boolean(scene),
      // A scene's real name may give it away, so players get the one on the navigation bar.
      name: scene?.navName || (game.user.isGM || scene?.navigation ? scene?.name : ""),
      label: sceneLabel(),
      setup,
      rank: setup.rank ? rankLabel(setup.rank) : "–",
      ranks: choose([none(), ...ranks()], setup.rank),
      rankGiver: fraturaAround(scene)?.name,
      difficulties,
      inCombat: Boolean(helpRules().refusal),
    };
  }

  protected override async save(edits: Edits): Promise<void> {
    requireGM();
    const scene = currentScene();
    if (!scene) throw new Refusal("FL.Scene.none");
    await scene.setFlag(SYSTEM_ID, "setup", { ...ownSetup(scene), ...edits });
  }
}

let shown: SceneWindow | undefined;

export function sceneWindow(): SceneWindow {
  return (shown ??= new SceneWindow());
}

export async function openScene(): Promise<void> {
  await sceneWindow().render({ force: true });
}
