import { USER_ROLES } from "../../common/constants.ts";
import { hasPermission, isGM, mayModify } from "../../common/permissions.ts";
import { game } from "../core/game.ts";
import type { Placeable } from "../core/host.ts";
import type { Schema } from "../data/composite-fields.ts";
import { DocumentIdField, ObjectField, TypedObjectField } from "../data/fields.ts";
import { fromPatch } from "../data/operators.ts";
import type { Actor } from "./actor.ts";
import { actorSource } from "./base-document.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import { common, ForeignDocumentField, image, integer, name, text } from "./schema.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export class User extends Document {
  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;
  viewedScene: string | null = null;
  readonly targets = new Set<Placeable>();

  static override documentName = "User";

  static override defineSchema(): Schema {
    return {
      ...common("User"),
      name: name(),
      role: integer(USER_ROLES.PLAYER, { choices: Object.values(USER_ROLES) }),
      avatar: image(),
      color: text("#888888"),
      character: new ForeignDocumentField("Actor"),
      hotbar: new TypedObjectField(new DocumentIdField()),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string): boolean {
    return action in USER_ROLES ? this.hasRole(Number(Reflect.get(USER_ROLES, action))) : this.hasPermission(action);
  }

  mayCreate(type: string): boolean {
    return mayModify(this._source, "create", { type, source: { author: this.id }, parent: null }, {}, actorSource);
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number | string } = {},
  ): Promise<Document | undefined> {
    const target = slot ? Number(slot) : HOTBAR_SLOTS.find((candidate) => !this.hotbar[candidate]);
    if (!target || !HOTBAR_SLOTS.includes(target)) throw new Error("There is no such free hotbar slot.");
    const slots = { ...this.hotbar, ...(fromSlot && { [fromSlot]: this.hotbar[target] }), [target]: macro?.id };
    return this.update(fromPatch({ "==hotbar": slots }));
  }
}
