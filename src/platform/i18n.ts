export type Placeholders = Readonly<Record<string, string | number>>;

/** The reader's wording of a key. The result is plain text, never HTML. */
export function t(key: string, placeholders: Placeholders = {}): string {
  return game.i18n.localize(key).replace(/\{(\w+)\}/g, (whole, name: string) => String(placeholders[name] ?? whole));
}

/** The name of a house-rules list entry: the GM's own label, else our translation, else its id. */
export function termLabel(group: string, id: string, label?: string): string {
  const key = `FL.${group}.${id}`;
  return label || (game.i18n.has(key) ? t(key) : id);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** One decimal, and never a round 0% or 100% for what is merely unlikely or likely. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  const prefix = shown === chance ? "" : chance < 0.5 ? "<" : ">";
  const digits = Number.isInteger(chance) ? 0 : 1;
  const format = { style: "percent", minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return prefix + shown.toLocaleString(game.i18n.lang, format);
}

export function decimal(value: number): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(names);
}

const collator = new Intl.Collator("pt-BR", { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}
