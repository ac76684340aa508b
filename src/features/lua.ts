export function registerLua(): void {}
