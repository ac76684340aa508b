export function registerTechniques(): void {}
