import { toggleCondition } from "../actions/conditions/toggle-status.ts";
import { clockOf } from "../data/actor/clock.ts";
import { applyEffects, clearEffects } from "../data/actor/effects.ts";
import { fighterOf } from "../data/actor/fighter.ts";
import { passesCoinCheck } from "../data/actor/inventory.ts";
import { actorRollData, type RollData } from "../data/actor/roll-data.ts";
import { conditionsInOrder, isConditionStatus, statusEffectOf } from "../data/actor/statuses.ts";
import { vitalsOf } from "../data/actor/stored-vitals.ts";
import { logPlainVitals } from "../data/actor/vitals-log.ts";
import { artworkOf } from "../data/artwork.ts";
import { takeAsPlainUpdate } from "../data/change-log.ts";
import { passesCheck } from "../data/check.ts";
import { recordOwners } from "../data/past-owners.ts";
import { TOKEN_DEFAULTS } from "../data/token-defaults.ts";
import { ownVisibility } from "../data/visibility.ts";
import { mayWrite } from "../platform/format-version.ts";
import { isOffered } from "../platform/game-choice.ts";
import {
  migrateCreation,
  migrateExport,
  migrateSource,
  migrateUpdate,
  prepareAsMigrated,
} from "../platform/migrations/sources.ts";
import { matchTokens } from "../play/clocks/marker-tokens.ts";
import { moveClock } from "../play/clocks/move-clock.ts";
import { addToVitals } from "../play/vitals.ts";
import { shieldCopies } from "./copies.ts";

export class SystemActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artworkOf(data?.type);
    return { img, texture: { src: img } };
  }

  static override createDialog(
    ...[data, createOptions, options, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, { types: Actor.TYPES.filter(isOffered), ...options }, ...rest);
  }

  /** A clock's own visibility decides who sees it, in the sidebar and on its sheet as anywhere else. */
  override getUserLevel(user: User.Implementation | null = game.user): CONST.DOCUMENT_OWNERSHIP_LEVELS | null {
    const { NONE, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const level = super.getUserLevel(user);
    const isVisible = user && !this.pack ? ownVisibility(this, user) : undefined;
    if (isVisible === undefined) return level;
    return !isVisible ? NONE : level === OWNER ? OWNER : OBSERVER;
  }

  /**
   * A bar edited on the token's HUD, or a `-5` typed on a sheet. Foundry would store the result outright, which loses a
   * change that someone else makes at the same time, and would store a full resource as a number.
   */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const [fighter, clock] = [fighterOf(this), clockOf(this)];
    if (clock && attribute === "filled" && isDelta) return moveClock(clock, value).then(() => this);
    if (!fighter || (attribute !== "vida" && attribute !== "energia")) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    if (!Number.isFinite(value)) return this;
    const amount = Math.trunc(value) - (isDelta ? 0 : vitalsOf(fighter)[attribute]);
    await addToVitals(fighter, attribute, amount, { outright: !isDelta });
    return this;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    prepareAsMigrated(this);
    clearEffects(this);
  }

  /** Each condition counts as an effect, which gives it a status and an icon. An item that is put away gives none. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    yield* conditionsInOrder(this).map(statusEffectOf);
    for (const effect of super.allApplicableEffects()) {
      if (foundry.utils.getProperty(effect, "parent.system.equipped") !== false) yield effect;
    }
  }

  /** v14 passes the name of a phase, and v13 nothing. */
  override applyActiveEffects(...phase: []): void {
    applyEffects(this, fighterOf(this), () => super.applyActiveEffects(...phase));
  }

  override toggleStatusEffect(
    statusId: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    // A module may have stored an effect with one of our statuses, and Foundry removes that as it does any other.
    const isStored = this.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (isStored || !isConditionStatus(statusId)) return super.toggleStatusEffect(statusId, options);
    return toggleCondition(this, statusId, options?.active ?? undefined);
  }

  override getRollData(): RollData {
    return actorRollData(this);
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(migrateExport(json, (source) => migrateSource("Actor", source)));
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    migrateCreation(this, (source) => migrateSource("Actor", source));
    if ((await super._preCreate(data, options, user)) === false) return false;
    // The given token settings override the defaults, so that a copy, an import or an export keeps its token.
    const prototypeToken = foundry.utils.mergeObject(TOKEN_DEFAULTS[this.type] ?? {}, data.prototypeToken ?? {}, {
      inplace: false,
      insertKeys: false,
    });
    this.updateSource({ prototypeToken });
    return mayWrite(this) && passesCheck(this) && passesCoinCheck(this, data);
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    migrateUpdate(this, changes);
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // This is a separate write, because the ownership window replaces every field that its update names.
    if (Object.keys(changes).some((key) => key.includes("ownership"))) await recordOwners(this);
    // Foundry does not update the prototype token's name and picture. They are updated here while they still match the
    // actor's.
    const { prototypeToken, name, img } = this;
    if (typeof changes.name === "string" && prototypeToken.name === name) this.#lead(changes, "name", changes.name);
    if (typeof changes.img === "string" && prototypeToken.texture.src === img)
      this.#lead(changes, "texture.src", changes.img);
    const fighter = fighterOf(this);
    if (fighter && takeAsPlainUpdate(changes, options)) logPlainVitals(fighter, changes);
    if (!mayWrite(this) || !passesCheck(this, changes) || !passesCoinCheck(this, changes)) return false;
    await shieldCopies(this, changes);
    return true;
  }

  /** A token outlives its actor. One that format version 1 left unhidden would then show a hidden clock's name. */
  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preDelete(options, user)) === false) return false;
    if (user.isGM) await matchTokens(this);
    return true;
  }

  #lead(changes: object, field: string, value: string): void {
    const path = `prototypeToken.${field}`;
    if (!this.isToken && !foundry.utils.hasProperty(changes, path)) foundry.utils.setProperty(changes, path, value);
  }
}
