import { t } from "../platform/i18n.ts";
import { sceneSetup } from "../platform/scene.ts";
import { rankLabel } from "./choices.ts";

/** R9, R12: what the GM has said about the scene, such as "Fratura Rank D · Cena de Tensão". Blank if nothing. */
export function sceneLabel({ rankOnly = false } = {}): string {
  const { rank, fratura, tension } = sceneSetup();
  const place = t(fratura ? "FL.Scene.fratura" : "FL.Scene.title");
  const ranked = rank ? t("FL.Scene.ranked", { place, rank: rankLabel(rank) }) : "";
  if (rankOnly) return ranked;
  return [ranked || (fratura && place), tension && t("FL.Scene.tension")].filter(Boolean).join(" · ");
}
