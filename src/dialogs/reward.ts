import { currencyIn } from "../data/inventory-receipts.ts";
import { countOf, isCarried, isStack, unitOf } from "../data/item/count.ts";
import { MAX_QUANTITY } from "../data/item/loot.ts";
import { itemLot, type Lot, lotName, quantityIn } from "../data/actor/lots.ts";
import type { ActorRef } from "../data/message/card.ts";
import { currentGame } from "../platform/game-choice.ts";
import { t } from "../platform/i18n.ts";
import { findActor, findDocument } from "../platform/lookup.ts";
import { attempt, Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { MOST_UNSTACKED } from "../play/inventory/transfer.ts";
import type { Actions } from "../ui/actions.ts";
import { Prompt } from "../ui/prompt.ts";

/** A line of a reward. With a carrier, its lot is all that the carrier has, and the quantity leaves that actor. */
export interface RewardLine {
  lot: Lot;
  quantity: number;
  carrier: ActorRef | null;
}

export interface RewardDraft {
  title: string;
  lines: RewardLine[];
  recipients: (ActorRef & { chosen: boolean })[];
}

interface LineView {
  index: number;
  name: string;
  img: string;
  quantity: number;
  most: number;
  carrier: string;
  removable: boolean;
}

interface RewardDraftView {
  title: string;
  recipients: { index: number; name: string; chosen: boolean }[];
  items: LineView[];
  coins: LineView[];
}

/** A line that offers copies of an item: as many as it stands for, unless a quantity is given. */
export function lineFor(item: Item.Implementation, quantity?: number): RewardLine {
  if (!isCarried(item)) throw new Refusal("FL.Inventory.Refusal.notCarried", { name: item.name });
  const lot = itemLot(item, countOf(item) || unitOf(item));
  return { lot, quantity: quantity ?? quantityIn(lot), carrier: null };
}

function lineView({ lot, quantity, carrier }: RewardLine, index: number): LineView {
  const isCoins = currencyIn(lot.key) !== "";
  const most = carrier ? quantityIn(lot) : isCoins || isStack(lot) ? MAX_QUANTITY : MOST_UNSTACKED;
  const look = { name: lotName(lot, currentGame()), img: lot.img, carrier: carrier?.name ?? "" };
  return { index, ...look, quantity, most, removable: !isCoins };
}

export class RewardPrompt extends Prompt<RewardDraft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-reward-dialog"], position: { width: 460 } };
  static override PARTS = { main: { template: templatePath("dialogs/reward") } };

  override get title(): string {
    return t("FL.Reward.offer");
  }

  protected view(): RewardDraftView {
    const { title } = this.draft;
    const recipients = this.draft.recipients.flatMap(({ uuid, name, chosen }, index) =>
      findActor(uuid) ? { index, name, chosen } : [],
    );
    const lines = this.draft.lines.map(lineView);
    const items = lines.filter(({ removable }) => removable);
    return { title, recipients, items, coins: lines.filter(({ removable }) => !removable) };
  }

  protected override actions(): Actions {
    return {
      removeLine: async ({ dataset }) => {
        await this.fields.settle();
        // The rows below move up, and a value that was refused in one must not land in another.
        this.fields.abandon();
        await this.revise({ lines: this.draft.lines.toSpliced(Number(dataset.index), 1) });
      },
    };
  }

  protected override checkComplete(): void {
    const offered = this.draft.lines.filter(({ quantity }) => quantity > 0);
    if (!offered.length) throw new Refusal("FL.Inventory.Refusal.emptyReward");
    const gone = offered.find(({ carrier }) => carrier && !findActor(carrier.uuid))?.carrier;
    if (gone) throw new Refusal("FL.Refusal.actorGone", { name: gone.name });
  }

  /** The same item dropped again adds to its line. */
  async #add(uuid: string): Promise<void> {
    const item = await findDocument(uuid);
    if (!(item instanceof Item)) throw new Refusal("FL.Inventory.Refusal.dropItems");
    const added = lineFor(item);
    const { lines } = this.draft;
    const index = lines.findIndex(({ lot, carrier }) => !carrier && lot.key === added.lot.key);
    const quantity = (lines[index]?.quantity ?? 0) + added.quantity;
    await this.revise({ lines: index < 0 ? [...lines, added] : lines.with(index, { ...added, quantity }) });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      void attempt(() => this.#add(String(Reflect.get(Object(dragged), "uuid") ?? "")));
    });
  }
}
