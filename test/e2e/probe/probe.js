/* global foundry, game, CONFIG, Hooks */

// The least system that uses the canvas's API. It writes what happens to it in `probe.log`.
const probe = (globalThis.probe = { log: [], refreshed: [] });
const { NumberField, SchemaField } = foundry.data.fields;

class Figure extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const ten = () => new NumberField({ required: true, nullable: false, initial: 10 });
    return { life: new SchemaField({ value: ten(), max: ten() }) };
  }
}

class FigureSheet extends foundry.applications.sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 300, height: 160 } };

  async _renderHTML() {
    return `Life ${this.document.system.life.value}`;
  }

  _replaceHTML(text, content) {
    content.textContent = text;
  }
}

class ProbeToken extends foundry.canvas.placeables.Token {
  _applyRenderFlags(flags) {
    super._applyRenderFlags(flags);
    probe.refreshed.push(this.name);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.figure = Figure;
  CONFIG.Actor.typeLabels.figure = "Figure";
  CONFIG.Token.objectClass = ProbeToken;
  foundry.documents.collections.Actors.registerSheet("probe", FigureSheet, { types: ["figure"], makeDefault: true });
  const logging = (text) => () => probe.log.push(text) > 0;
  game.keybindings.register("probe", "anyone", { name: "Anyone", editable: [{ key: "KeyK" }], onDown: logging("K") });
  game.keybindings.register("probe", "gmOnly", {
    name: "GM only",
    editable: [{ key: "KeyK", modifiers: ["Shift"] }],
    restricted: true,
    onDown: logging("Shift+K"),
  });
});

Hooks.on("getSceneControlButtons", ({ tokens: { tools } }) => {
  const tool = (name, options) => ({
    ...{ name, title: name, icon: "fa-solid fa-bell", order: 10, ...options },
    onChange: (_event, active) => probe.log.push(`${name} ${active}`),
  });
  tools.ring = tool("ring", { button: true, visible: game.user.isGM });
  tools.mute = tool("mute", { toggle: true, icon: "fa-solid fa-bell-slash" });
});
