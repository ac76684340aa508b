import { currentGame, type GameId } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import { integer as checkInteger, oneOf } from "../../rules/common/check.ts";
import { sum } from "../../rules/common/numbers.ts";
import { LAB_LIMITS } from "../../rules/lab/setup.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "../fields.ts";
import { MAPS } from "../maps.ts";
import { inventorySchema } from "./inventory.ts";

/** An actor of the world or of a compendium. The name is shown once that actor is deleted. */
const linkSchema = () => ({ uuid: text(), name: text() });

const sceneSchema = () => ({
  id: new foundry.data.fields.StringField({ required: true, blank: false, initial: () => foundry.utils.randomID() }),
  name: text(),
  /** To be read aloud. */
  description: html(),
  notes: html(),
  /** The GM's own Scene. With none, one is made from `map` when it is first needed, and is a Cena de Tensão if so marked. */
  sceneId: text(),
  map: text(),
  tension: flag(),
  clocks: list(group(linkSchema())),
  opponents: list(group({ ...linkSchema(), count: integer(1) })),
});

const schema = () => ({
  ...inventorySchema(),
  /** It keeps the game that it was made for, whatever the world plays later. */
  game: text(),
  rank: text(),
  level: integer(1),
  description: html(),
  notes: html(),
  /** The clocks that run through every scene. */
  clocks: list(group(linkSchema())),
  scenes: list(group(sceneSchema())),
  closed: flag(),
  example: flag(),
});
type Schema = ReturnType<typeof schema>;

export type Link = ValuesOf<ReturnType<typeof linkSchema>>;
export type FraturaScene = ValuesOf<ReturnType<typeof sceneSchema>>;

/** What a GM prepares for an evening: a Fratura or, in A Dança da Lua, an adventure. Its items are its loot. */
export class FraturaData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema = schema;

  check({ game, level, scenes }: ValuesOf<Schema>): void {
    if (game) oneOf(["rift", "lua"], game, "game");
    checkInteger(level, "level", 1);
    for (const { map, opponents = [] } of scenes) {
      if (map) oneOf(Object.keys(MAPS), map, "map");
      const counts = opponents.map(({ count = 1 }) => checkInteger(count, "count", 1));
      if (sum(counts) > LAB_LIMITS.side) throw new Refusal("FL.Lab.Refusal.sideFull", { max: LAB_LIMITS.side });
    }
  }

  get gameId(): GameId {
    return this.game === "lua" || this.game === "rift" ? this.game : currentGame();
  }

  /** All of it is secret, whoever is given ownership. */
  isVisibleTo(user: User.Implementation = game.user): boolean {
    return user.isGM;
  }

  /** The id of the world's Scene for one of its scenes, which may be yet to be made. */
  sceneIdOf({ id, sceneId, map }: FraturaScene): string {
    return sceneId || derivedId(this.parent.id ?? "", id, map);
  }

  /** R9: the Rank that it gives a Scene, or "" if that Scene is not one of its own. */
  rankOf(scene: Scene.Implementation): string {
    return this.gameId === "rift" && this.scenes.some((one) => this.sceneIdOf(one) === scene.id) ? this.rank : "";
  }

  protected override async _preCreate(): Promise<void> {
    this.parent.updateSource({ system: { game: this.gameId } });
  }
}

export function fraturaOf(actor: { system: object } | null | undefined): FraturaData | null {
  const system = actor?.system;
  return system instanceof FraturaData ? system : null;
}
