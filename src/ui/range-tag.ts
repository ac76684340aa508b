import { t } from "../platform/i18n.ts";

/** R25: a distance, with a warning when it is past the reach. It never blocks anything. */
export function rangeTag(
  { distance }: { distance: number | null },
  reach: number | null,
): { text: string; far: boolean } | null {
  if (distance === null) return null;
  const far = reach !== null && distance > reach;
  return { far, text: t(far ? "FL.Exchange.tooFar" : "FL.Exchange.distance", { distance, reach: reach ?? 0 }) };
}
