export function registerWorld(): void {}
