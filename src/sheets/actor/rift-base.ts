import { grantRest } from "../../actions/combat/rest.ts";
import { attackWith, heal } from "../../actions/combat/rift-attack.ts";
import type { RiftFighterData } from "../../data/actor/fighter.ts";
import { hasSpentRound } from "../../data/actor/helping.ts";
import { type Choice, choose, rankLabel, ranks } from "../../ui/choices.ts";
import { sceneLabel } from "../../ui/scene-label.ts";
import { openScene } from "../../windows/scene.ts";
import { sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { riftCombatView, type RiftCombatView } from "../sections/rift-combat.ts";
import { FighterSheet, type FighterView, tabs } from "./fighter.ts";

export interface RiftView extends FighterView {
  rank: string;
  ranks: Choice[];
  vida: { value: number; max: number };
  /** R9, R12: what the scene means for whoever rolls from this sheet. */
  scene: ReturnType<typeof sceneLabel>;
  roundSpent: boolean;
  combat: RiftCombatView;
}

/** What the sheets of a Dungeon Rift character and of a creature share. */
export abstract class RiftBaseSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: sheetActions<RiftBaseSheet>({
      useWeapon(event, target) {
        return attackWith(this.fighter, this.itemOf(target), { skipDialog: this.skipsDialog(event) });
      },
      ownAttack(event) {
        return attackWith(this.fighter, null, { skipDialog: this.skipsDialog(event) });
      },
      heal({ shiftKey }) {
        return heal(this.fighter, { skipDialog: shiftKey });
      },
      rest() {
        return grantRest([this.fighter]);
      },
      openScene: () => openScene(),
      regainRound() {
        return this.actor.update({ system: { helpedIn: "" } });
      },
    }),
  };
  static override TABS = tabs("sheet", "inventory", "notes");

  protected abstract get fighter(): RiftFighterData;

  /** Whether this click rolls at once. */
  protected abstract skipsDialog(event: MouseEvent): boolean;

  protected override async view(): Promise<RiftView> {
    const { fighter } = this;
    const rank = fighter.rank || fighter.playedRank;
    return {
      ...(await super.view()),
      rank: rankLabel(rank),
      ranks: choose(ranks({ partial: true }), rank),
      vida: fighter.vidaPool,
      scene: sceneLabel(),
      roundSpent: hasSpentRound(this.actor),
      combat: riftCombatView(fighter),
    };
  }
}
