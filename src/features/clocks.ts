export function registerClocks(): void {}
