export function registerConditions(): void {}
