import { CONST } from "../../common/constants.ts";
import { asData, getProperty, hasProperty, setProperty, type Data } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Placeable } from "../core/host.ts";
import { generation, lacks } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { EmbeddedDataField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { toPatch } from "../data/operators.ts";
import type { Verdict } from "../data/type-data.ts";
import { ActiveEffect } from "./active-effect.ts";
import { EmbeddedCollectionField, type EmbeddedCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import { Item } from "./item.ts";
import { common, image, listed, typed } from "./schema.ts";
import { PrototypeToken } from "./token-data.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const TOKEN_IMAGE = "prototypeToken.texture.src";

export class Actor extends Document {
  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  /** The values that Active Effects have changed. */
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  static override defineSchema(): Schema {
    return {
      ...common("Actor"),
      ...listed(),
      ...typed("Actor"),
      img: image((source) => this.getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  /** Passes changes to world actors on to the actors of their unlinked tokens. */
  static refreshTokenActors(ids: unknown[]): void {
    for (const scene of game.scenes) {
      for (const token of scene.tokens) if (ids.includes(token.actorId)) token._refreshActor({ baseChanged: true });
    }
  }

  protected override _initializeSource(data: Data): Data {
    const source = super._initializeSource(data);
    asData(source.prototypeToken).name ||= source.name;
    return source;
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (generation === 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  /** v13 calls it once, before derived data. v14 calls it then and again afterwards, and names the phase. */
  applyActiveEffects(phase?: string): void {
    if (generation === 14 && !phase) throw lacks("applyActiveEffects without a phase");
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    if (phase !== "final") this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    const changes = effects.flatMap(({ _changes }) => _changes).filter((one) => one.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      if (change.key) setProperty(this.overrides, change.key, applyChange(this, change));
    }
  }

  /** v13 leaves out the effects of items until a system turns `legacyTransferral` off. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (generation === 13 && getProperty(CONFIG, "ActiveEffect.legacyTransferral")) return;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  getRollData(): unknown {
    return this.system;
  }

  /** Its tokens on every scene, the unlinked ones included. */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap(({ tokens }) =>
      tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked)),
    );
  }

  /** Only tokens that are drawn on the canvas count. */
  getActiveTokens(linked = false, document = false): (TokenDocument | Placeable)[] {
    const tokens = this.token ? [this.token] : (game.scenes.viewed?.tokens.contents ?? []);
    return tokens
      .filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked))
      .flatMap((token) => (token.object ? [document ? token : token.object] : []));
  }

  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const source = applyPatch({ ...this.prototypeToken.toObject(), actorId: this.id }, toPatch(data));
    return TokenDocument.build(source, context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const most = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(Math.max(wanted, 0), most) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const fixedId = CONFIG.statusEffects.find(({ id }) => id === statusId)?._id;
    const existing = this.effects
      .filter(({ id, statuses }) => (fixedId ? id === fixedId : statuses.size === 1 && statuses.has(statusId)))
      .map(({ id }) => id);
    if (existing.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN) this.updateSource({ [TOKEN_IMAGE]: this.img });
    return undefined;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const undressed = !this.isToken && this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN;
    if (changes.img && undressed && !hasProperty(changes, TOKEN_IMAGE)) setProperty(changes, TOKEN_IMAGE, changes.img);
    return undefined;
  }
}
