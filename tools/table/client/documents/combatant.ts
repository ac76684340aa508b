import { getProperty, type Data } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { DocumentIdField, NumberField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { common, flag, image, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    return {
      ...common("Combatant"),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img;
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  _getInitiativeFormula(): string {
    const formula = getProperty(CONFIG, "Combat.initiative.formula") ?? game.system.initiative;
    if (typeof formula !== "string") throw new Error("The system defines no initiative formula.");
    return formula;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    const data: Data = Object(this.actor?.getRollData());
    return Roll.create(formula || this._getInitiativeFormula(), data);
  }

  async rollInitiative(formula?: string): Promise<Document | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
