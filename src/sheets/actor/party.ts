import { grantAdvancement } from "../../actions/advancement/grant.ts";
import { requestTest } from "../../actions/checks/request.ts";
import { rollTest } from "../../actions/checks/roll-test.ts";
import { createClock } from "../../actions/clocks/create-clock.ts";
import { useControl } from "../../actions/clocks/use-control.ts";
import { grantRest } from "../../actions/combat/rest.ts";
import { offerReward } from "../../actions/inventory/reward.ts";
import { actorFrom } from "../../actions/macro-arguments.ts";
import { addToParty, makeDefault, removeFromParty, requireMembers } from "../../actions/party/members.ts";
import { placeParty } from "../../actions/party/place.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { PartyData } from "../../data/actor/party.ts";
import { dataOf } from "../../data/data-of.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { attempt, notify } from "../../platform/refusal.ts";
import { onWorldChange } from "../../platform/world-changes.ts";
import type { Edits } from "../../ui/fields.ts";
import { actorOf, askForClockDetails } from "../../windows/clock-panel.ts";
import { part, sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { tabs } from "./fighter.ts";
import { InventorySheet, type InventorySheetView } from "./inventory.ts";
import { partyView, type PartyView } from "./party-view.ts";

export class PartySheet extends InventorySheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-party"],
    position: { width: 740, height: 720 },
    actions: sheetActions<PartySheet>({
      requestTest() {
        return requestTest({ actors: requireMembers(this.#party) });
      },
      rest() {
        return grantRest(requireMembers(this.#party).flatMap((actor) => fighterOf(actor) ?? []));
      },
      reward() {
        return offerReward({ recipients: requireMembers(this.#party) });
      },
      grantAdvance() {
        return grantAdvancement(requireMembers(this.#party));
      },
      async placeParty() {
        const names = listOf((await placeParty(this.#party)).map(({ name }) => name));
        notify("info", t(names ? "FL.Party.placed" : "FL.Party.allPlaced", { names }));
      },
      makeDefault() {
        return makeDefault(this.#party);
      },
      leaveParty(_event, target) {
        return removeFromParty(this.#party, target.closest<HTMLElement>("[data-actor-id]")?.dataset.actorId ?? "");
      },
      // The GM asks a player's character for the test, and rolls for anyone else.
      memberTest({ shiftKey: skipDialog }, target) {
        const [actor, formula] = [actorOf(target), target.dataset.formula?.split(" ")];
        const asks = game.user.isGM && actor.hasPlayerOwner;
        return asks ? requestTest({ actors: [actor], formula, skipDialog }) : rollTest(actor, { formula, skipDialog });
      },
      openMember: (_event, target) => actorOf(target).sheet?.render(true),
      openClock: (_event, target) => actorOf(target).sheet?.render(true),
      useControl(_event, target) {
        const clock = clockOf(actorOf(target));
        return clock && useControl(clock, target.dataset.control);
      },
      async newClock() {
        const details = await askForClockDetails();
        const clock = details && (await createClock(details));
        if (clock) await addToParty(this.#party, [clock.parent]);
      },
    }),
  };
  static override PARTS = {
    header: part("actor/party-header"),
    tabs: part("actor/tabs"),
    members: part("actor/party-members"),
    stash: part("actor/party-stash"),
    notes: part("actor/notes"),
    footer: part("actor/party-footer"),
  };
  static override TABS = tabs("members", "stash", "notes");

  protected override editing = false;
  /** The view of members and clocks that was last drawn. */
  #shown = "";
  #stopFollowing: (() => void) | undefined;

  get #party(): PartyData {
    return dataOf(this.actor, PartyData);
  }

  protected override async view(): Promise<InventorySheetView & PartyView> {
    const view = partyView(this.#party);
    this.#shown = JSON.stringify(view);
    return { ...(await super.view()), ...view };
  }

  protected override async save({ joining, ...edits }: Edits): Promise<void> {
    if (typeof joining === "string" && joining) await addToParty(this.#party, [actorFrom(joining)]);
    await super.save(edits);
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    await attempt(() => addToParty(this.#party, [actor]));
    return null;
  }

  /** Foundry renders a sheet when its own actor changes, and this one shows other actors. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopFollowing = onWorldChange(() => {
      if (this.rendered && JSON.stringify(partyView(this.#party)) !== this.#shown) void this.render();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopFollowing?.();
  }
}
