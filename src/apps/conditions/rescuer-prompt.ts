import type { ActorRef } from "../../data/message/card.ts";
import { byName } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { Prompt } from "../base/prompt.ts";
import { choose } from "../choices.ts";

/** Asks which of a user's characters goes to the rescue. */
export class RescuerPrompt extends Prompt<{ uuid: string }> {
  static override DEFAULT_OPTIONS = { window: { title: "FL.Rescue.rescue" } };
  static override PARTS = { main: { template: templatePath("dialogs/rescuer") } };

  readonly #rescuers: ActorRef[];

  constructor(rescuers: ActorRef[]) {
    const sorted = [...rescuers].sort(byName);
    super({ uuid: sorted[0]?.uuid ?? "" });
    this.#rescuers = sorted;
  }

  protected view(): object {
    const options = this.#rescuers.map(({ uuid, name }) => ({ id: uuid, label: name }));
    return { rescuers: choose(options, this.draft.uuid) };
  }
}
