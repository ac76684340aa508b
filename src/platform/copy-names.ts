/** Foundry's way of numbering the tokens of one actor: "Goblin (2)". */

const NUMBER = / \((\d+)\)$/;

export function numberIn(name: string): number | null {
  const found = NUMBER.exec(name);
  return found && Number(found[1]);
}

export function withoutNumber(name: string): string {
  return name.replace(NUMBER, "");
}

export function withNumber(name: string, number: number): string {
  return `${withoutNumber(name)} (${number})`;
}
