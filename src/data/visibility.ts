interface SelfHiding {
  isVisibleTo(user: User.Implementation): boolean;
}

function hidesItself(system: object | undefined): system is SelfHiding {
  return system !== undefined && "isVisibleTo" in system;
}

/** Whether a user may see an actor whose own data says so, such as a clock. Undefined for any other actor. */
export function ownVisibility(actor: { system?: object } | null, user: User.Implementation): boolean | undefined {
  const system = actor?.system;
  return hidesItself(system) ? system.isVisibleTo(user) : undefined;
}
