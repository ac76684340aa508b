import { knowledgeOf } from "../data/actor/secrets.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { actorOptions } from "../ui/choices.ts";
import { Prompt } from "../ui/prompt.ts";

interface Draft {
  receiver: string;
  quantity: number;
}

interface Setup {
  /** Names the window and its button, under `FL.Inventory.Ask`. */
  purpose: "give" | "take";
  name: string;
  receivers: Actor.Implementation[];
  /** The most that can go. With 1, the quantity is not asked. */
  most: number;
}

interface ReceiverView {
  receivers: { id: string; label: string; img: string | null | undefined; chosen: boolean }[];
  quantity: number;
  most: number;
  asksQuantity: boolean;
  accept: string;
}

/** An actor may be deleted or hidden while the dialog is open. */
function isThere({ uuid }: { uuid: string }): boolean {
  return findActor(uuid) !== null && knowledgeOf({ uuid }) !== "nothing";
}

class ReceiverPrompt extends Prompt<Draft> {
  static override DEFAULT_OPTIONS = { classes: ["fl-pick"], position: { width: 340 } };
  static override PARTS = { main: { template: templatePath("dialogs/hand-over") } };

  constructor(
    draft: Draft,
    private readonly setup: Setup,
  ) {
    super(draft);
  }

  override get title(): string {
    return t(`FL.Inventory.Ask.${this.setup.purpose}.title`, { name: this.setup.name });
  }

  protected view(): ReceiverView {
    const { receivers, most, purpose } = this.setup;
    const { receiver, quantity } = this.draft;
    const options = actorOptions(receivers.filter(isThere));
    return {
      receivers: options.map(({ id, label }) => ({ id, label, img: findActor(id)?.img, chosen: id === receiver })),
      quantity,
      most,
      asksQuantity: most > 1,
      accept: t(`FL.Inventory.Ask.${purpose}.accept`),
    };
  }

  protected override checkComplete(): void {
    if (!isThere({ uuid: this.draft.receiver })) throw new Refusal("FL.Inventory.Refusal.pickReceiver");
  }
}

/** Asks who receives something, and how many. With nothing to choose, it asks nothing. Null if the user backs out. */
export async function askForReceiver(
  setup: Setup,
): Promise<{ receiver: Actor.Implementation; quantity: number } | null> {
  const { receivers, most } = setup;
  const [first] = receivers;
  if (!first) throw new Refusal("FL.Inventory.Refusal.nobody");
  const start = { receiver: first.uuid, quantity: most };
  const draft = receivers.length === 1 && most === 1 ? start : await new ReceiverPrompt(start, setup).ask();
  const receiver = findActor(draft?.receiver);
  return draft && receiver && { receiver, quantity: draft.quantity };
}
