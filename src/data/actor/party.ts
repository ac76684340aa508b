import { currentGame, gameOf } from "../../platform/game-choice.ts";
import { byName, t } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { flag, html, keyed, text } from "../fields.ts";
import { type ClockData, clockOf } from "./clock.ts";
import { fighterOf } from "./fighter.ts";
import { inventorySchema } from "./inventory.ts";

const schema = () => ({
  ...inventorySchema(),
  /** Each member's last known name, by actor id. It is shown only once that actor is deleted. */
  roster: keyed(text()),
  /** The ids of its clocks, as keys. */
  clockIds: keyed(flag()),
  description: html(),
  notes: html(),
  example: flag(),
});

/** Someone on the roster who takes no part: deleted, or of the game that the world does not play now. */
export interface AbsentMember {
  id: string;
  name: string;
  reason: "deleted" | "otherGame";
}

export function canBeMember(actor: Actor.Implementation): boolean {
  return fighterOf(actor) !== null && gameOf(actor.type) === currentGame();
}

/** The characters who adventure together, with what they share. */
export class PartyData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  /** The members who play, by name. Ask `knowledgeOf` before showing one to a player. */
  get members(): Actor.Implementation[] {
    const actors = Object.keys(this.roster).flatMap((id): Actor.Implementation[] | Actor.Implementation => {
      return game.actors.get(id) ?? [];
    });
    return actors.filter(canBeMember).sort(byName);
  }

  get absentMembers(): AbsentMember[] {
    return Object.entries(this.roster).flatMap(([id, name]): AbsentMember[] => {
      const actor = game.actors.get(id);
      if (!actor) return [{ id, name, reason: "deleted" }];
      return canBeMember(actor) ? [] : [{ id, name: actor.name, reason: "otherGame" }];
    });
  }

  /** Ask `isVisibleTo` before showing one to a player. */
  get clocks(): ClockData[] {
    const clocks = Object.keys(this.clockIds).flatMap((id) => clockOf(game.actors.get(id) ?? null) ?? []);
    return clocks.sort((a, b) => byName(a.parent, b.parent));
  }

  /** Every player owns a new party, so that they can use its stash and notes. The GM can narrow that. */
  protected override async _preCreate(data: object): Promise<void> {
    if (foundry.utils.hasProperty(data, "ownership.default")) return;
    this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    const paths = Object.keys(foundry.utils.flattenObject(changes));
    return !paths.some((path) => /^system\.(roster|clockIds)\b/.test(path)) || allowsOnlyGM();
  }

  protected override async _preDelete(): Promise<boolean> {
    return allowsOnlyGM();
  }
}

function allowsOnlyGM(): boolean {
  if (!game.user.isGM) notify("warn", t("FL.Refusal.gmOnly"));
  return game.user.isGM;
}

export function partyOf(actor: { system: object } | null | undefined): PartyData | null {
  const system = actor?.system;
  return system instanceof PartyData ? system : null;
}
