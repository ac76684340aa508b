import DOMPurify from "dompurify";
import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";

export const localize = (key: string): string => i18n.localize(key);

/** One of the interface's own strings. */
export const t = (key: string, data?: Data): string => i18n.format(`TABLE.UI.${key}`, data);

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, i18n.lang);

/** Drops scripts and handlers and, as Foundry's allow-list does, `svg`, `canvas` and `style` elements. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style", "canvas"],
    SANITIZE_DOM: false,
  });
}
