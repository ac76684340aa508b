import { el, iconButton, type Child } from "../apps/dom.ts";
import { Panel } from "../apps/panel.ts";
import { t } from "../apps/text.ts";
import type { ApplicationOptions } from "../apps/types.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { provide } from "../core/namespaces.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendium-directory.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, SceneDirectory } from "./directories.ts";
import { Settings } from "./settings.ts";

const TABS = [
  { id: "chat", icon: "comments", Tab: ChatLog },
  { id: "combat", icon: "hand-fist", Tab: CombatTracker },
  { id: "scenes", icon: "map", Tab: SceneDirectory, gmOnly: true },
  { id: "actors", icon: "user", Tab: ActorDirectory },
  { id: "items", icon: "suitcase", Tab: ItemDirectory },
  { id: "journal", icon: "book-open", Tab: JournalDirectory },
  { id: "compendium", icon: "book-atlas", Tab: CompendiumDirectory },
  { id: "settings", icon: "gears", Tab: Settings },
];

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: ApplicationOptions = { id: "sidebar", window: { frame: false, positioned: false } };

  readonly #tabs = Object.fromEntries(TABS.map(({ id, Tab }) => [id, new Tab({ id })]));

  /** This sidebar never collapses. */
  readonly expanded = true;

  constructor() {
    super();
    provide("ui", { sidebar: this, ...this.#tabs });
  }

  draw(): Child[] {
    const links = TABS.filter(({ gmOnly }) => !gmOnly || game.user.isGM).map(({ id, icon }) =>
      iconButton(icon, t(`Tab.${id}`), { "data-action": "tab", "data-group": "primary", "data-tab": id }),
    );
    return [
      el("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": t("Tabs") }, ...links),
      el("div", { id: "sidebar-content" }, ...TABS.map(({ id }) => el("template", { id }))),
    ];
  }

  override async _onRender(): Promise<void> {
    await Promise.all(Object.values(this.#tabs).map((tab) => tab.render({ force: true })));
    this.changeTab("chat", "primary");
  }

  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    this.#tabs[tab]?._onActivate();
    Hooks.callAll("changeSidebarTab", this.#tabs[tab]);
  }

  expand(): void {}

  /** The tabs handle their own actions, some of which share a name with a window's. */
  override _attachFrameListeners(): void {
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.matches("#sidebar-tabs button")) {
        this.changeTab(target.dataset.tab ?? "", "primary");
      }
    });
  }
}
