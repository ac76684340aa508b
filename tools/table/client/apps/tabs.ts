import type { TabGroup } from "./types.ts";

export type PreparedTabs = Record<string, TabGroup["tabs"][number] & { group: string; active: boolean }>;

export function prepareTabs(group: string, { tabs, labelPrefix }: TabGroup, activeId?: string | null): PreparedTabs {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === activeId;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

/** Marks one link and one pane of a group as active. The links must sit inside a `.tabs` element. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No link inside ".tabs" has the group "${group}" and the tab "${tab}".`);
  }
  for (const link of links) {
    const active = link.classList.toggle("active", link.dataset.tab === tab);
    if (link.tagName === "BUTTON") link.ariaPressed = String(active);
  }
  for (const pane of content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)) {
    pane.classList.toggle("active", pane.dataset.tab === tab);
  }
}
