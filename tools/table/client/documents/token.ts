import { DEFAULT_LEVEL_ID } from "../../common/constants.ts";
import { applyDelta } from "../../common/embedded.ts";
import { asData, getProperty, isObject, type Data } from "../../common/objects.ts";
import type { Offset, Point, Size } from "../canvas/grids/base.ts";
import { game } from "../core/game.ts";
import { host, type Placeable } from "../core/host.ts";
import { onlyOn } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { DocumentIdField, EmbeddedDataField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import type { Actor } from "./actor.ts";
import { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { common, flag, integer, number } from "./schema.ts";
import { ActorDelta, tokenFields, type TokenTexture } from "./token-data.ts";

export type BarAttribute = { attribute: string; value: number; editable: boolean } & (
  { type: "bar"; max: number } | { type: "value" }
);

type Placement = Partial<Point & Size>;

/** The actors of unlinked tokens, built on first use, with the data that each was built from. */
const syntheticActors = new WeakMap<TokenDocument, { actor: Actor; signature: string }>();

export class TokenDocument extends Document {
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare alpha: number;
  declare sort: number;
  declare lockRotation: boolean;
  declare hidden: boolean;
  declare locked: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: TokenTexture;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare sight: { enabled: boolean; range: number | null };
  declare level?: string;

  static override documentName = "Token";

  static override defineSchema(): Schema {
    return {
      ...common("Token"),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new EmbeddedDataField(ActorDelta),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      sort: integer(0),
      hidden: flag(),
      locked: flag(),
      ...onlyOn(14, { level: new DocumentIdField({ nullable: false, initial: DEFAULT_LEVEL_ID }) }),
    };
  }

  static build(source: Data, context: ModelContext): TokenDocument {
    const token = new this.implementation(source, context);
    if (token instanceof TokenDocument) return token;
    throw new Error("CONFIG.Token.documentClass must extend TokenDocument.");
  }

  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    const encounter = combat ?? game.combat ?? (await Combat.create({ scene: game.scenes.current?.id, active: true }));
    const data = tokens
      .filter((token) => !encounter?.getCombatantsByToken(token).length)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return encounter?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  /** A token takes its combatants with it. */
  static override async deleteDocuments(ids?: string[], options?: Data): Promise<Document[]> {
    const deleted = await super.deleteDocuments(ids, options);
    const tokens = deleted.filter((token) => token instanceof TokenDocument);
    for (const combat of game.combats) await TokenDocument.deleteCombatants(tokens, { combat });
    return deleted;
  }

  protected override _initialize(): void {
    this._refreshActor({ baseChanged: false });
    super._initialize();
  }

  _refreshActor({ baseChanged }: { baseChanged: boolean }): void {
    const synthetic = syntheticActors.get(this);
    if (!synthetic) return;
    const base = game.actors.get(String(this._source.actorId));
    if (base?.id !== synthetic.actor.id) return void syntheticActors.delete(this);
    const signature = JSON.stringify(this._source.delta);
    if (signature === synthetic.signature && !baseChanged) return;
    synthetic.signature = signature;
    synthetic.actor._adopt(applyDelta(base._source, asData(this._source.delta)));
    if (baseChanged) synthetic.actor.render();
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = syntheticActors.get(this);
    if (known) return known.actor;
    const source = applyDelta(base._source, asData(this._source.delta));
    const actor = game.actors.createDocument(source, { parent: this, strict: false });
    syntheticActors.set(this, { actor, signature: JSON.stringify(this._source.delta) });
    return actor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): Placeable | null {
    return host.placeableOf(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    // As in Foundry, the UUID of a token's own actor throws once that token is linked.
    if (name !== "Actor" || this.actorLink) {
      throw new Error(`${name} is not a valid embedded Document within the Token Document.`);
    }
    return this.actor?.id === id ? this.actor : undefined;
  }

  /** In pixels. */
  getSize({ width = this.width, height = this.height }: Partial<Size> = {}): Size {
    return this.parent?.grid._tokenSize({ width, height }) ?? { width: width * 100, height: height * 100 };
  }

  getCenterPoint(data: Placement = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  /** The nearest place where it stands on whole spaces. */
  getSnappedPosition(data: Placement = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, width = this.width, height = this.height } = data;
    const { elevation, parent } = this;
    const [first] = parent?.grid._tokenSpaces({ width, height }) ?? [];
    if (!parent || !first) return { x, y, elevation };
    const centre = parent.grid.getCenterPoint({ x: x + first.x, y: y + first.y });
    return { x: centre.x - first.x, y: centre.y - first.y, elevation };
  }

  /** Empty on a scene with no grid. On v14 each offset also has a height, `k`. */
  getOccupiedGridSpaceOffsets(data: Placement = {}): Offset[] {
    const { width = this.width, height = this.height } = data;
    const grid = this.parent?.grid;
    if (!grid) return [];
    const { x, y, elevation } = this.getSnappedPosition(data);
    return grid._tokenSpaces({ width, height }).map((space) => ({
      ...grid.getOffset({ x: x + space.x, y: y + space.y }),
      ...onlyOn(14, { k: Math.floor(elevation / grid.distance) }),
    }));
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? (barName === "bar1" ? this.bar1 : this.bar2).attribute;
    const { actor } = this;
    if (!attribute || !actor) return null;
    const data = getProperty(actor.system, attribute);
    const stored = (path: string): boolean => typeof getProperty(actor._source.system, path) === "number";
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (!isObject(data) || !("value" in data && "max" in data)) return null;
    const [value, max] = [Number(data.value), Number(data.max)];
    return { type: "bar", attribute, value, max, editable: stored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    const documentClass: typeof TokenDocument = Object(this.constructor);
    await (active ? documentClass.createCombatants([this]) : documentClass.deleteCombatants([this]));
    return this.inCombat;
  }

  override _closeApps(): void {
    super._closeApps();
    syntheticActors.get(this)?.actor._closeApps();
  }
}
