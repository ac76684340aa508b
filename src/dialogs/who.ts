import { findActor } from "../platform/lookup.ts";
import { templatePath } from "../platform/system.ts";
import { actorOptions, type Choice, choose, type Option } from "../ui/choices.ts";
import { Prompt } from "../ui/prompt.ts";

/** The keys of the question, and of the title and button. */
interface Words {
  question: string;
  verb: string;
}

interface WhoView extends Words {
  actors: Choice[];
}

class WhoPrompt extends Prompt<{ uuid: string }> {
  static override PARTS = { main: { template: templatePath("dialogs/who") } };

  readonly #actors: Option[];
  readonly #words: Words;

  constructor(actors: Actor.Implementation[], likeliest: Actor.Implementation, words: Words) {
    super({ uuid: likeliest.uuid }, { window: { title: words.verb } });
    this.#actors = actorOptions(actors);
    this.#words = words;
  }

  protected view(): WhoView {
    return { ...this.#words, actors: choose(this.#actors, this.draft.uuid) };
  }
}

/** Asks a user with several characters which one acts. Resolves to null if they cancel. */
export async function askWho(...given: ConstructorParameters<typeof WhoPrompt>): Promise<Actor.Implementation | null> {
  return findActor((await new WhoPrompt(...given).ask())?.uuid);
}
