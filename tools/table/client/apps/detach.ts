import { ApplicationV2 } from "./application.ts";
import { notifications } from "./notifications.ts";
import { mergeOptions } from "./options.ts";
import { activateLinks } from "./text-editor.ts";
import { t } from "./text.ts";
import type { RenderOptions } from "./types.ts";

const popups = new WeakMap<ApplicationV2, Window>();

/** Styles are copied once, so any added later are missing from the new window, as on v14. */
function furnish(page: Document, title: string): void {
  page.write("<!doctype html>");
  page.close();
  page.title = title;
  page.documentElement.lang = document.documentElement.lang;
  page.body.className = `${document.body.className} detached`;
  page.head.append(Object.assign(page.createElement("base"), { href: document.baseURI }));
  for (const style of document.querySelectorAll("style, link[rel=stylesheet]")) page.head.append(style.cloneNode(true));
  activateLinks(page);
}

function move(app: ApplicationV2, to: Document): Promise<ApplicationV2> {
  to.body.append(app.element);
  return app.render({ window: { controls: true }, position: {} });
}

async function detachWindow(this: ApplicationV2): Promise<ApplicationV2> {
  if (popups.has(this)) return this;
  const popup = window.open("", "", `popup,width=${this.element.offsetWidth},height=${this.element.offsetHeight}`);
  if (!popup) {
    notifications.warn(t("Window.Blocked"));
    return this;
  }
  popups.set(this, popup);
  furnish(popup.document, this.title);
  popup.addEventListener("pagehide", () => popups.delete(this) && void this.close());
  this.addEventListener("close", () => popup.close(), { once: true });
  window.addEventListener("pagehide", () => popup.close());
  return move(this, popup.document);
}

async function attachWindow(this: ApplicationV2): Promise<ApplicationV2> {
  const popup = popups.get(this);
  if (!popup) return this;
  popups.delete(this);
  await move(this, document);
  popup.close();
  return this;
}

async function renderChild(this: ApplicationV2, child: ApplicationV2, options?: RenderOptions): Promise<ApplicationV2> {
  await child.render({ ...options, force: true });
  this.addEventListener("close", () => void child.close(), { once: true });
  const page = popups.get(this)?.document;
  return page ? move(child, page) : child;
}

function isDetached(this: ApplicationV2): boolean {
  return popups.has(this);
}

function isAttached(this: ApplicationV2): boolean {
  return !popups.has(this);
}

/** v14's pop-out windows: the element moves to another browser window while its code stays in this one. */
export function installDetaching(): void {
  Object.assign(ApplicationV2.prototype, { detachWindow, attachWindow, renderChild });
  const controls = [
    {
      action: "detach",
      icon: "fa-solid fa-up-right-from-square",
      label: "TABLE.UI.Window.Detach",
      visible: isAttached,
    },
    { action: "attach", icon: "fa-solid fa-right-to-bracket", label: "TABLE.UI.Window.Attach", visible: isDetached },
  ];
  mergeOptions(ApplicationV2.DEFAULT_OPTIONS, {
    actions: { detach: detachWindow, attach: attachWindow },
    window: { controls },
  });
}
