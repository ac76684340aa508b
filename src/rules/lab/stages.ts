/**
 * A duration, or what has been spent of an ability, passes through few states. Each is one object, which remembers where
 * each event leads, so the rules work out a step only the first time that it is taken.
 */
export class Stage<State> {
  readonly #next: Stage<State>[] = [];

  constructor(
    readonly state: State,
    readonly follow: (state: State, event: number) => Stage<State>,
  ) {}

  /** An event is a small whole number, such as the face of a Contador. */
  after(event: number): Stage<State> {
    return (this.#next[event] ??= this.follow(this.state, event));
  }
}

/** Returns the function that gives a state its stage. */
export function stagesOf<State>(step: (state: State, event: number) => State): (state: State) => Stage<State> {
  const stages = new Map<string, Stage<State>>();
  const follow = (state: State, event: number): Stage<State> => stageOf(step(state, event));
  function stageOf(state: State): Stage<State> {
    const key = JSON.stringify(state);
    const stage = stages.get(key) ?? new Stage(state, follow);
    stages.set(key, stage);
    return stage;
  }
  return stageOf;
}
