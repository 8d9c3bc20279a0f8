import { LIFECYCLE_STAGES, PROJECT_STATES } from '../schema/states';

/** Each state, in order, with the states that may follow it. */
export type StateMachine = ReadonlyMap<string, readonly string[]>;

const BACKWARD_TRANSITIONS = new Map([
  ['test', ['implement']],
  ['review', ['implement']],
  ['refactor', ['test']],
  ['verify', ['refactor', 'implement']],
]);

/** In each list, the next stage comes before the stages to go back to. */
export const FEATURE_LIFECYCLE: StateMachine = buildStateMachine(
  [...LIFECYCLE_STAGES.values],
  (stage) => BACKWARD_TRANSITIONS.get(stage) ?? [],
);

export const PAUSES: readonly string[] = ['blocked', 'waiting'];

const MAIN_PATH = [...PROJECT_STATES.values].filter((state) => !PAUSES.includes(state));

/** A pause lists every state as a successor. `nextProjectStates` narrows that to the state before the pause. */
export const PROJECT_LIFECYCLE: StateMachine = new Map([
  ...buildStateMachine(MAIN_PATH, () => PAUSES),
  ...PAUSES.map((pause) => [pause, [...MAIN_PATH, ...PAUSES]] as const),
]);

/** `pausedIn` is the last state on the main path, when it is known. */
export function nextProjectStates(from: string, pausedIn?: string): readonly string[] {
  return PAUSES.includes(from) && pausedIn ? [pausedIn, ...PAUSES] : (PROJECT_LIFECYCLE.get(from) ?? []);
}

function buildStateMachine(
  states: readonly string[],
  others: (state: string) => readonly string[],
): StateMachine {
  return new Map(
    states.map((state, place) => [state, [...states.slice(place + 1, place + 2), ...others(state)]]),
  );
}
