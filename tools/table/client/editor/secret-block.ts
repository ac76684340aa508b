import { el, parseHTML, required } from "../apps/dom.ts";
import { t } from "../apps/text.ts";

/** Wraps a secret in enriched HTML. Its button only fires `change`: whoever listens must store the result. */
export class HTMLSecretBlockElement extends HTMLElement {
  static tagName = "secret-block";

  get secret(): HTMLElement {
    return required(this, ":scope > .secret");
  }

  get revealed(): boolean {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback(): void {
    this.secret.querySelector(":scope > button.reveal")?.remove();
    const button = el("button", { type: "button", class: "reveal" }, t(`Editor.${this.revealed ? "hide" : "reveal"}`));
    button.addEventListener("click", () => this.dispatchEvent(new Event("change", { bubbles: true })));
    this.secret.prepend(button);
  }

  /** Takes the stored HTML, and returns it with this secret revealed or hidden again. */
  toggleRevealed(content: string): string {
    const stored = parseHTML(content);
    stored.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
    return el("div", {}, stored).innerHTML;
  }
}

customElements.define(HTMLSecretBlockElement.tagName, HTMLSecretBlockElement);
