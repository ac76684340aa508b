const api = {};

/** Adds to `game.system.api`. What a release publishes there must keep working in every later one. */
export function addToApi(members: object): void {
  Object.assign(game.system, { api: Object.assign(api, members) });
}
