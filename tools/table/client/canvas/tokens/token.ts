import type { FederatedPointerEvent } from "pixi.js";
import { CONST } from "../../../common/constants.ts";
import type { Data } from "../../../common/objects.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { Actor } from "../../documents/actor.ts";
import type { TokenDocument } from "../../documents/token.ts";
import type { User } from "../../documents/user.ts";
import { activeTool } from "../controls/scene-controls.ts";
import { board } from "../state.ts";
import { TokenFigure } from "./figure.ts";
import { tokenHud } from "./hud.ts";
import { listenToToken } from "./input.ts";
import { slide } from "./movement.ts";

const BORDER_COLORS = {
  controlled: 0xff9829,
  party: 0x33bc4e,
  friendly: 0x43dfdf,
  neutral: 0xf1d836,
  hostile: 0xe72124,
};

/** Which fields of the document raise each render flag. */
const FLAG_FIELDS = {
  redraw: ["texture", "actorId", "actorLink"],
  refreshState: ["hidden", "sort", "disposition", "displayName", "displayBars", "locked"],
  refreshPosition: ["x", "y"],
  refreshSize: ["width", "height"],
  refreshRotation: ["rotation", "lockRotation"],
  refreshElevation: ["elevation"],
  refreshMesh: ["alpha"],
  refreshNameplate: ["name"],
  refreshBars: ["displayBars", "bar1", "bar2", "delta"],
};

/** Who may see and do what with a token. */
export class Token extends TokenFigure {
  movementAnimationPromise: Promise<void> | null = null;

  static embeddedName = "Token";
  readonly targeted = new Set<User>();

  constructor(document: TokenDocument) {
    super(document);
    // PIXI's types declare `name` as a field, which a class may not turn into a getter.
    Object.defineProperty(this, "name", { get: () => document.name });
    listenToToken(this);
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): TokenDocument["combatant"] {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isVisible(): boolean {
    if (this.document.hidden && !game.user.isGM) return false;
    return this.controlled || !board.unseen.has(this.id);
  }

  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }

  get hasActiveHUD(): boolean {
    return tokenHud().object === this;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) this.layer.setTargets(targeted ? [this.id] : []);
    else this.layer.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }

  override clear(): this {
    if (this.hasActiveHUD) void tokenHud().close();
    return super.clear();
  }

  _canViewMode(mode: number): boolean {
    const { ALWAYS, CONTROL, HOVER, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const allowed: Record<number, boolean> = {
      [ALWAYS]: true,
      [CONTROL]: this.controlled,
      [HOVER]: this.hover,
      [OWNER]: this.isOwner,
      [OWNER_HOVER]: this.isOwner && this.hover,
    };
    return allowed[mode] ?? false;
  }

  _getBorderColor(): number {
    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const { disposition } = this.document;
    if (this.controlled || (this.isOwner && !game.user.isGM)) return BORDER_COLORS.controlled;
    if (disposition === FRIENDLY) return this.actor?.hasPlayerOwner ? BORDER_COLORS.party : BORDER_COLORS.friendly;
    return disposition === NEUTRAL ? BORDER_COLORS.neutral : BORDER_COLORS.hostile;
  }

  _canHUD(user: User): boolean {
    return user.isGM || (this.actor?.testUserPermission(user, "OWNER") ?? false);
  }

  _canView(user: User): boolean {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }

  _canDrag(user: User): boolean {
    return this.controlled && !this.document.locked && this._canControl(user);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(changed: Data, _options: Data, _userId: string): void {
    for (const [flag, fields] of Object.entries(FLAG_FIELDS)) {
      this.renderFlags.set({ [flag]: fields.some((field) => field in changed) });
    }
    if ("x" in changed || "y" in changed) this.movementAnimationPromise = slide(this);
    if (!changed.hidden || game.user.isGM) return;
    this.release();
    this.layer.setTargets([this.id], { mode: "release" });
  }

  _onDelete(_options: Data, _userId: string): void {
    this.release();
    this.layer.setTargets([this.id], { mode: "release" });
  }

  _onControl(_options: Data): void {
    this.renderFlags.set({ refreshState: true });
    // In Foundry, what a user sees depends on the tokens that they control.
    this.layer.refreshVisibility();
  }

  _onRelease(_options: Data): void {
    if (this.hasActiveHUD) void tokenHud().close();
    this.renderFlags.set({ refreshState: true });
    this.layer.refreshVisibility();
  }

  _onHoverIn(_event: FederatedPointerEvent): void {
    this.#setHover(true);
  }

  _onHoverOut(_event: FederatedPointerEvent): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    if (hover || this.layer.hover === this) this.layer.hover = hover ? this : null;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("hoverToken", this, hover);
  }

  _onClickLeft({ shiftKey }: FederatedPointerEvent): void {
    void tokenHud().close();
    if (activeTool() === "target") this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
    else if (!this.controlled) this.control({ releaseOthers: !shiftKey });
    else if (shiftKey) this.release();
  }

  _onClickLeft2(_event: MouseEvent): void {
    void this.actor?.sheet?.render({ force: true });
  }

  _onClickRight({ shiftKey }: FederatedPointerEvent): void {
    this.control({ releaseOthers: !this.controlled && !shiftKey });
    void (this.hasActiveHUD ? tokenHud().close() : tokenHud().bind(this));
  }
}
