import { type ITextStyle, Text, TextStyle } from "pixi.js";

export const canvasTextStyle = new TextStyle({
  fontFamily: ["system-ui", "sans-serif"],
  fontSize: 36,
  fill: "#ffffff",
  stroke: "#111111",
  strokeThickness: 1,
  dropShadow: true,
  dropShadowColor: "#000000",
  dropShadowBlur: 2,
  dropShadowAngle: 0,
  dropShadowDistance: 0,
  align: "center",
  wordWrap: false,
  padding: 1,
});

/** Text drawn at twice the resolution, so that it stays sharp when zoomed in. */
export class PreciseText extends Text {
  constructor(text?: string | number, style?: Partial<ITextStyle> | TextStyle) {
    super(text, style);
    this.resolution = 2;
  }

  static getTextStyle(options: Partial<ITextStyle> = {}): TextStyle {
    return Object.assign(canvasTextStyle.clone(), options);
  }
}
