/** Every difference between Foundry v13 and v14 that the system meets. */

const isV14 = (): boolean => game.release.generation >= 14;

export type ChatMode = "public" | "gm" | "blind" | "self";

const CHAT_MODES: Readonly<Record<string, ChatMode>> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** The visibility that this user chose under the chat box. */
export function chatMode(): ChatMode {
  const chosen = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return CHAT_MODES[String(chosen)] ?? "public";
}

/** The visibility that a macro asks `Combat#rollInitiative` for, or else the user's. v14 still takes v13's option. */
export function chatModeIn(options: object): ChatMode {
  const { getProperty } = foundry.utils;
  const asked = String(
    getProperty(options, "messageMode") ?? getProperty(options, "messageOptions.rollMode") ?? "roll",
  );
  return asked === "roll" ? chatMode() : (CHAT_MODES[asked] ?? "public");
}

/** The part of an update that removes `key` from the keyed field at `path`. */
export function removal(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };
}

/** v14 keeps each token on one Level. This part of a new token's data stands it on the floor of the one in view. */
export function tokenLevel(scene: Scene.Implementation): object {
  if (!isV14()) return {};
  const { getProperty } = foundry.utils;
  const read = (path: string): unknown =>
    canvas.scene === scene ? getProperty(canvas, `level.${path}`) : getProperty(scene, `initialLevel.${path}`);
  return { level: read("id"), elevation: read("elevation.base") };
}

/** The part of a new Scene's data that gives it a picture. v14 keeps the picture on the Scene's first Level. */
export function sceneBackground(src: string, name: string): object {
  if (!isV14()) return { background: { src } };
  const _id = foundry.utils.getProperty(Scene.metadata, "defaultLevelId");
  return { initialLevel: _id, levels: [{ _id, name, background: { src } }] };
}

export interface MenuAction {
  /** A translation key. */
  label: string;
  /** A Font Awesome class, such as `fa-trash`. */
  icon: string;
  visible?(target: HTMLElement): boolean;
  onClick(target: HTMLElement): unknown;
}

/** An entry of a context menu. v14 renamed its keys, and warns of the old ones. */
export function contextMenuEntry({ label, icon, visible = () => true, onClick }: MenuAction): object {
  const glyph = `<i class="fa-solid ${icon}"></i>`;
  if (!isV14()) return { name: label, icon: glyph, condition: visible, callback: onClick };
  return { label, icon: glyph, visible, onClick: (_event: Event, target: HTMLElement) => onClick(target) };
}

/** The keys that an Active Effect changes. v14 moved its changes into `system`. */
export function changedKeys(effect: ActiveEffect.Implementation): string[] {
  const changes: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes.map(({ key }) => String(key)) : [];
}

/** The part of an effect's data that keeps its icon on the token. v13 shows the icon of any effect with a status. */
export function alwaysShownIcon(): object {
  return isV14() ? { showIcon: foundry.utils.getProperty(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {};
}

/** Makes an item's effects apply from the item, as they always do on v14, instead of being copied to its actor. */
export function applyItemEffectsInPlace(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}
