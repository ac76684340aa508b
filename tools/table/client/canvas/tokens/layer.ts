import { Container } from "pixi.js";
import { getProperty } from "../../../common/objects.ts";
import { CONFIG } from "../../core/config.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { type TokenHUD, tokenHud } from "./hud.ts";
import type { Token } from "./token.ts";

type TargetMode = "replace" | "acquire" | "release";

function createToken(document: TokenDocument): Token {
  const TokenClass = getProperty(CONFIG, "Token.objectClass") as typeof Token;
  return new TokenClass(document);
}

export class TokenLayer extends Container {
  readonly objects = Object.assign(this.addChild(new Container<Token>()), { sortableChildren: true });
  readonly preview = Object.assign(this.addChild(new Container<Token>()), { eventMode: "none" });
  readonly active = true;
  hover: Token | null = null;
  readonly #byId = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#byId.values()];
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get hud(): TokenHUD {
    return tokenHud();
  }

  get(id: string): Token | undefined {
    return this.#byId.get(id);
  }

  /** It is the only layer here, so it is always the active one. */
  activate(): this {
    return this;
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" }: { mode?: TargetMode } = {}): void {
    const given = new Set([...ids].flatMap((id) => this.get(id) ?? []));
    if (mode === "replace") {
      for (const token of this.placeables) if (!given.has(token)) this.#setTargeted(token, false);
    }
    for (const token of given) this.#setTargeted(token, mode !== "release");
  }

  #setTargeted(token: Token, targeted: boolean): void {
    if (token.isTargeted === targeted) return;
    const change = targeted ? "add" : "delete";
    token.targeted[change](game.user);
    game.user.targets[change](token);
    token.renderFlags.set({ refreshTarget: true });
    if (token.hasActiveHUD) void this.hud.render();
    Hooks.callAll("targetToken", game.user, token, targeted);
  }

  refreshVisibility(): void {
    for (const token of this.placeables) token.renderFlags.set({ refreshVisibility: true });
  }

  add(document: TokenDocument): Token {
    const token = this.objects.addChild(createToken(document));
    this.#byId.set(token.id, token);
    return token;
  }

  discard(token: Token): void {
    if (this.hover === token) this.hover = null;
    token.destroy();
    this.#byId.delete(token.id);
  }

  addPreview(original: Token): Token {
    const copy = this.preview.addChild(createToken(original.document));
    copy._original = original;
    void copy.draw();
    return copy;
  }

  clearPreviews(): void {
    for (const copy of this.preview.removeChildren()) copy.destroy();
  }

  tearDown(): void {
    this.releaseAll();
    this.setTargets([]);
    this.clearPreviews();
    for (const token of this.placeables) this.discard(token);
  }
}
