/** Text without case, accents or spare spaces, for comparing what people type. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

/** Turns the dashes that word processors put in place of a typed hyphen back into hyphens. */
export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2014\u2212]/g, "-");
}
