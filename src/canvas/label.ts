import { currentGame } from "../platform/game-choice.ts";

const SMALLEST_ON_SCREEN_PX = 12;
const FONTS = { text: "FL Text", rift: "FL Rift", lua: "FL Lua" };

const labels = new Map<PIXI.Text, number>();
let fonts: Promise<unknown> | undefined;

/** Loads the fonts. Text that is drawn before its font arrives keeps the fallback font. */
export function fontsReady(): Promise<unknown> {
  return (fonts ??= Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(`600 16px "${font}"`))));
}

export interface LabelOptions {
  /** In canvas pixels. */
  size: number;
  /** Uses the game's face for names. */
  display?: boolean;
  /** The width at which lines break. */
  wrap?: number;
  color?: string;
}

/** Centred text that stops shrinking when the view zooms out. It sets its own scale, about its anchor. */
export function label(text: string, { size, display, wrap, color = "#ffffff" }: LabelOptions): PIXI.Text {
  const style = new PIXI.TextStyle({
    fontFamily: [FONTS[display ? currentGame() : "text"], "sans-serif"],
    fontSize: size,
    fontWeight: "600",
    fill: color,
    stroke: "#0a1016",
    strokeThickness: size / 5,
    lineJoin: "round",
    align: "center",
    wordWrap: wrap !== undefined,
    wordWrapWidth: wrap ?? 0,
    breakWords: true,
  });
  const drawn = new foundry.canvas.containers.PreciseText(text, style);
  drawn.anchor.set(0.5);
  drawn.texture.baseTexture.mipmap = PIXI.MIPMAP_MODES.ON;
  labels.set(drawn, size);
  drawn.once("destroyed", () => labels.delete(drawn));
  fit(drawn, size);
  return drawn;
}

function fit(text: PIXI.Text, size: number): void {
  text.scale.set(Math.max(1, SMALLEST_ON_SCREEN_PX / (size * (canvas.stage?.scale.x ?? 1))));
}

export function fitLabels(): void {
  for (const [text, size] of labels) fit(text, size);
}
