import { CONST, DEFAULT_LEVEL_ID } from "../../common/constants.ts";
import { asList, type Data } from "../../common/objects.ts";
import { type Dimensions, dimensionsOf } from "../canvas/dimensions.ts";
import type { BaseGrid } from "../canvas/grids/base.ts";
import { createGrid } from "../canvas/grids/index.ts";
import { game } from "../core/game.ts";
import { generation, onlyOn } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { DocumentIdField, SchemaField } from "../data/fields.ts";
import type { Verdict } from "../data/type-data.ts";
import { EmbeddedCollectionField, type EmbeddedCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, flag, integer, listed, name, number, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { WallDocument } from "./wall.ts";

const background = (): SchemaField => new SchemaField({ src: text() });

/** v14 only. A scene has at least one, and each token stands on one. */
export class Level extends Document {
  static override documentName = "Level";

  declare elevation: { bottom: number; base: number };

  static override defineSchema(): Schema {
    return {
      ...common("Level"),
      name: name(),
      sort: integer(0),
      elevation: new SchemaField({ bottom: number(0) }),
      background: background(),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.elevation.base = this.elevation.bottom;
  }
}

export class Scene extends Document {
  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare grid: BaseGrid;
  declare walls: EmbeddedCollection<WallDocument>;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare levels?: EmbeddedCollection<Level>;

  static override documentName = "Scene";

  static override get metadata(): typeof Document.metadata {
    return { ...super.metadata, ...onlyOn(14, { defaultLevelId: DEFAULT_LEVEL_ID }) };
  }

  get dimensions(): Dimensions {
    return dimensionsOf(this);
  }

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...common("Scene"),
      ...listed(),
      active: flag(),
      navigation: flag(true),
      width: integer(4000, { positive: true }),
      height: integer(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      tokenVision: flag(true),
      grid: new SchemaField({
        type: integer(type, { choices: Object.values(CONST.GRID_TYPES) }),
        size: integer(100, { min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      ...onlyOn(13, { background: background() }),
      ...onlyOn(14, {
        levels: new EmbeddedCollectionField("Level"),
        initialLevel: new DocumentIdField({ initial: DEFAULT_LEVEL_ID }),
      }),
    };
  }

  protected override _initializeSource(data: Data): Data {
    if (generation === 14 && !asList(data.levels).length) data.levels = [{ _id: DEFAULT_LEVEL_ID, name: "Level" }];
    return super._initializeSource(data);
  }

  protected override _initialize(): void {
    super._initialize();
    if (generation === 13) return;
    Object.assign(this, { initialLevel: this.levels?.get(String(this._source.initialLevel)) ?? null });
  }

  /** As in Foundry, the stored settings give way to a grid that measures. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const { type, size, distance, units } = this.grid;
    this.grid = createGrid({ type, size, distance, units, diagonals: game.system.grid?.diagonals ?? 0 });
  }

  get isView(): boolean {
    return game.user.viewedScene === this.id;
  }

  async view(): Promise<this> {
    if (!this.isView) await game.scenes.view(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** A world with no active scene shows a new one at once, unless told not to. */
  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) void this.view();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void game.scenes.view(null);
  }
}
