import { attempt } from "./refusal.ts";

export interface TokenTool {
  name: string;
  /** The key of its tooltip. */
  title: string;
  /** A Font Awesome class. */
  icon: string;
  run(): unknown;
  gmOnly?: boolean;
}

/** Adds buttons to the token controls. They do nothing with the canvas off, so offer each action somewhere else too. */
export function addTokenTools(tools: () => TokenTool[]): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    // On v14 a control may have no tools yet.
    tokens.tools ??= {};
    for (const { name, title, icon, run, gmOnly } of tools()) {
      const order = Object.keys(tokens.tools).length + 1;
      const look = { title, icon: `fa-solid ${icon}`, visible: !gmOnly || game.user.isGM };
      tokens.tools[name] = { name, order, ...look, button: true, onChange: () => void attempt(run) };
    }
  });
}
