/** Rich text on its way to the screen. It is always cleaned and then enriched by Foundry, for one reader. */

/** The document that a text belongs to. Its owners read the secrets, and its roll data fills in the inline rolls. */
export type TextOwner = Actor.Implementation | Item.Implementation | null | undefined;

const IMMEDIATE_ROLL_OR_TAG = /\[\[(?!\/)[^<]*?\]{2,3}(?:\{[^}<]*\})?|<[^>]*>/g;

function enrich(html: string, options: foundry.applications.ux.TextEditor.EnrichmentOptions): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Foundry's server sanitises the fields that the manifest lists, but a macro's value may not have been there yet. */
export async function enrichText(html: string, owner: TextOwner): Promise<string> {
  if (!html) return "";
  return enrich(foundry.utils.cleanHTML(html), {
    secrets: owner?.isOwner ?? game.user.isGM,
    rollData: owner?.getRollData(),
    relativeTo: owner ?? undefined,
  });
}

/** Fills in each `{{> fl-rich-text}}` of a rendered template, so that the views that use one need not be asynchronous. */
export async function enrichWithin(root: ParentNode, ownerOf: (text: HTMLElement) => TextOwner): Promise<void> {
  for (const text of root.querySelectorAll<HTMLElement>("[data-rich-text]")) {
    text.innerHTML = await enrichText(text.dataset.richText ?? "", ownerOf(text));
    text.removeAttribute("data-rich-text");
    // The wrapper only adds a button that reveals the secret, and nothing but an editor can store that.
    for (const block of text.querySelectorAll("secret-block")) {
      for (const button of block.querySelectorAll("button.reveal")) button.remove();
      block.replaceWith(...block.childNodes);
    }
  }
}

/** Rolls each `[[1d6]]` now, as Foundry does for a message's content, so that every reader sees the same result. */
export async function settleInlineRolls(html: string, owner: TextOwner): Promise<string> {
  const settled: string[] = [];
  for (const [found] of html.matchAll(IMMEDIATE_ROLL_OR_TAG)) {
    const isTag = found.startsWith("<");
    settled.push(isTag ? found : await enrich(found, { documents: false, rollData: owner?.getRollData() }));
  }
  return html.replace(IMMEDIATE_ROLL_OR_TAG, () => settled.shift() ?? "");
}
