import { strict } from "./namespaces.ts";

/** `game.clipboard`. It copies from a selection, because a page served over plain HTTP has no Clipboard API. */
export const clipboard = strict("game.clipboard", {
  async copyPlainText(text: string): Promise<void> {
    const field = Object.assign(document.createElement("textarea"), { value: text });
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  },
});
