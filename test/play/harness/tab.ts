import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { inject } from "vitest";
import { SEATS } from "../../../tools/table/common/constants.ts";

const PAGE = readFileSync(new URL("../../../tools/table/index.html", import.meta.url), "utf8").replace(
  /<style>.*<\/style>/s,
  "",
);
const script = new Script(inject("script"), { filename: "system-and-table.js" });

/** What a browser has and jsdom lacks. */
function completeBrowser(window) {
  const matchMedia = () => ({ matches: false, addEventListener() {} });
  Object.assign(window, { structuredClone: (value) => window.JSON.parse(JSON.stringify(value)) });
  Object.assign(window, { TextEncoder, TextDecoder, matchMedia });
  window.CSS = { escape: (text: string) => text.replace(/[^\w-]/g, "\\$&") };
  window.HTMLCanvasElement.prototype.getContext = () => null;
  window.Element.prototype.checkVisibility = () => true;
  window.Element.prototype.getAnimations = () => [];
  window.Element.prototype.scrollTo = () => {};
  window.HTMLDialogElement.prototype.show = () => {};
  window.HTMLDialogElement.prototype.close = () => {};
}

const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

/** One user's browser tab. `game`, `api` and the documents in them are that tab's live objects. */
export class Tab {
  readonly window;
  readonly #socket;
  readonly #loadedDice: number[] = [];

  constructor(
    private readonly table,
    readonly user: keyof typeof SEATS,
    private readonly lang: string,
  ) {
    const virtualConsole = new VirtualConsole();
    virtualConsole.on("error", (...args) => table.errors.push(args.map((arg) => arg?.stack ?? arg).join(" ")));
    virtualConsole.on("jsdomError", (error) => table.errors.push(String(error.detail?.stack ?? error.stack)));
    const url = `http://localhost/mesa/?foundry=${table.generation}&lang=${lang}`;
    const dom = new JSDOM(PAGE, { url, runScripts: "outside-only", pretendToBeVisual: true, virtualConsole });
    this.window = dom.window;
    this.#socket = this.window.WebSocket = table.network.socketFor(SEATS[user]._id);
    completeBrowser(this.window);
    script.runInContext(dom.getInternalVMContext());
  }

  async start() {
    await this.window.harness.start(this.user, JSON.stringify(inject("strings")[this.lang]));
    const { Dice } = this.window.CONFIG;
    const random = Dice.randomUniform;
    Dice.randomUniform = () => this.#loadedDice.shift() ?? random();
  }

  get game() {
    return this.window.game;
  }

  get api() {
    return this.game.system.api;
  }

  /** This tab's copy of a module, by its path under `src/`. */
  import(path: string) {
    return this.window.harness.modules[`/src/${path}`]();
  }

  /** This tab's copy of a document that any tab holds. */
  find(document: { uuid: string }) {
    return this.window.fromUuidSync(document.uuid);
  }

  /** Sets the next faces rolled here, each as `[sides, face]`. */
  loadDice(...dice: [sides: number, face: number][]) {
    this.#loadedDice.push(...dice.map(([sides, face]) => 1 - (face - 0.5) / sides));
  }

  /** Targets these token documents, and no others. */
  target(...tokens) {
    const { targets } = this.game.user;
    targets.clear();
    for (const document of tokens.map((token) => this.find(token))) targets.add({ document, actor: document.actor });
  }

  /** The texts of the notifications on screen, newest first. */
  get notifications(): string[] {
    return [...this.window.document.querySelectorAll("#notifications li")].map(textOf);
  }

  /** A message as this user's chat log would draw it now. */
  async render(message): Promise<HTMLElement> {
    await this.table.settle();
    return this.game.messages.get(message.id).renderHTML();
  }

  async read(message): Promise<string> {
    return textOf(await this.render(message));
  }

  /** Clicks the button of a card that has this `data-button` and any other data given, and waits for the result. */
  async click(message, button: string, { shiftKey = false, ...data } = {}) {
    const element = await this.render(message);
    const wanted = Object.entries({ button, ...data });
    const found = [...element.querySelectorAll<HTMLElement>("[data-button]")].find(({ dataset }) =>
      wanted.every(([key, value]) => dataset[key] === value),
    );
    if (!found) throw new Error(`${this.user} has no such button (${wanted.join(" ")}) on: ${textOf(element)}`);
    this.window.document.body.append(element);
    found.dispatchEvent(new this.window.MouseEvent("click", { bubbles: true, detail: 1, shiftKey }));
    await this.table.settle();
    element.remove();
  }

  /** Keeps this tab's writes back, as a stalled connection would. */
  holdWrites() {
    this.window.practiceTable.holdWrites();
  }

  async releaseWrites() {
    this.window.practiceTable.releaseWrites();
    await this.table.settle();
  }

  async leave() {
    this.#socket.opened.close();
    await this.table.settle();
  }
}
