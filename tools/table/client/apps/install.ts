import Handlebars from "handlebars";
import { host } from "../core/host.ts";
import { provide, strict } from "../core/namespaces.ts";
import { generation } from "../core/version.ts";
import { HTMLProseMirrorElement } from "../editor/prose-mirror.ts";
import { HTMLSecretBlockElement } from "../editor/secret-block.ts";
import { renderMessage } from "../sidebar/chat-message.ts";
import { ChatPopout } from "../sidebar/chat-popout.ts";
import { applyTheme } from "../shell/theme.ts";
import { ApplicationV2 } from "./application.ts";
import { closeContextMenu, ContextMenu } from "./context-menu.ts";
import { installDetaching } from "./detach.ts";
import { DialogV2 } from "./dialog.ts";
import { createDialog, deleteDialog } from "./document-dialogs.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { isTyping } from "./dom.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { instances } from "./lifecycle.ts";
import { notifications } from "./notifications.ts";
import { createSheet, registerSheet } from "./sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "./sheets.ts";
import { activateLinks, TextEditor, textEditorConfig } from "./text-editor.ts";
import { cleanHTML } from "./text.ts";
import { activateTooltips } from "./tooltips.ts";

/** As in Foundry, Escape closes a context menu, else the focused dialog, else every window unless a form has the keyboard. */
function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if (closeContextMenu()) return event.preventDefault();
  const dialog = instances.get(document.activeElement?.closest("dialog.application")?.id ?? "");
  if (!dialog && isTyping()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame && app.element.ownerDocument === document);
  for (const app of dialog ? [dialog] : windows) {
    event.preventDefault();
    void app.close();
  }
}

export function installApplications(): void {
  provide("", { Handlebars });
  provide("ui", { notifications });
  provide("CONFIG", { TextEditor: strict("CONFIG.TextEditor", textEditorConfig) });
  provide("foundry.applications", { instances });
  provide("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin });
  provide("foundry.applications.apps", { FilePicker });
  provide("foundry.applications.elements", { HTMLProseMirrorElement, HTMLSecretBlockElement });
  provide("foundry.applications.sidebar.apps", { ChatPopout });
  provide("foundry.utils", { cleanHTML });
  provide("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate });
  provide("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 });
  provide("foundry.applications.ux", { ContextMenu, FormDataExtended, TextEditor });
  if (generation === 14) installDetaching();

  const notifyError = (text: string): void => void notifications.error(text);
  Object.assign(host, { createSheet, registerSheet, createDialog, deleteDialog, renderMessage, notifyError });
  registerSheet("JournalEntry", "core", JournalEntrySheet);

  applyTheme();
  activateLinks(document);
  activateTooltips();
  document.addEventListener("keydown", onEscape);
  window.addEventListener("resize", () => {
    for (const app of instances.values()) if (app.hasFrame && app.rendered) app.setPosition();
  });
}
