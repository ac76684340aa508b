import { asData, type Data } from "../../common/objects.ts";
import { CHAT_MODE_SETTING, CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { escapeHTML } from "../core/utils.ts";
import { generation } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { NumberField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { EmbeddedCollectionField } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import type { Scene } from "./scene.ts";
import { common, flag, ForeignDocumentField, integer, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { Position } from "./turn-events.ts";
import { TurnOrder } from "./turn-order.ts";

export class Combat extends TurnOrder {
  declare scene: Scene | null;
  declare active: boolean;

  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static override defineSchema(): Schema {
    return {
      ...common("Combat"),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: integer(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: integer(0),
    };
  }

  get settings(): Data {
    return asData(game.settings.get("core", Combat.CONFIG_SETTING));
  }

  get isActive(): boolean {
    return this === game.combats.active;
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<this> {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    await Combat.updateDocuments([...others, this].map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  startCombat(): Promise<this> {
    return this.#move("combatStart", { round: 1, turn: 0 }, 1, 0);
  }

  nextTurn(): Promise<this> {
    const turn = this.#firstTurnFrom((this.turn ?? -1) + 1);
    if (!this.started || turn < 0) return this.nextRound();
    return this.#move("combatTurn", { round: this.round, turn }, 1, CONFIG.time.turnTime);
  }

  previousTurn(): Promise<this> {
    if (!this.started || !this.turn) return this.previousRound();
    return this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }, -1, CONFIG.time.turnTime);
  }

  nextRound(): Promise<this> {
    const turn = this.turns.length ? Math.max(this.#firstTurnFrom(0), 0) : null;
    return this.#move("combatRound", { round: this.round + 1, turn }, 1, CONFIG.time.roundTime);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round > 1 && this.turns.length ? this.turns.length - 1 : null;
    return this.#move("combatRound", { round: this.round - 1, turn }, -1, CONFIG.time.roundTime);
  }

  async endCombat(): Promise<this> {
    await this.deleteDialog();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    const rolled = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (combatant.isOwner) rolled.push({ combatant, roll: await combatant.getInitiativeRoll(formula).evaluate() });
    }
    const updates = rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    const privately = generation === 13 ? "gmroll" : "gm";
    for (const { combatant, roll } of rolled) {
      const { name, hidden, sceneId: scene, tokenId: token, actorId: actor } = combatant;
      const flavor = i18n.format("TABLE.Core.RollsInitiative", { name: escapeHTML(name) });
      await game.messages.documentClass.create(
        { speaker: { scene, token, actor, alias: name }, flavor, rolls: [roll], "flags.core.initiativeRoll": true },
        { [CHAT_MODE_SETTING]: hidden ? privately : game.settings.get("core", CHAT_MODE_SETTING) },
      );
    }
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  #unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  #firstTurnFrom(start: number): number {
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= start && !(this.settings.skipDefeated && isDefeated));
  }

  async #move(hook: string, position: Position, direction: 1 | -1, seconds: number): Promise<this> {
    const [changes, options] = [{ ...position }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    if (seconds && game.user.isGM) await game.time.advance(direction * seconds);
    return this;
  }
}
