import type { ViewArguments, ViewName } from '../../../lib/views';
import type { PlaygroundStore } from '../store/state';
import { sameInput } from './client';

/** Whether answers came with the page, and their tree is still open and unchanged. */
export function showsFirstAnswers(store: PlaygroundStore): boolean {
  const state = store.getState();
  return (
    state.options.firstAnswers !== undefined &&
    state.generation === 0 &&
    sameInput(state, store.getInitialState())
  );
}

/** Finds the answer that came with the page, if it still holds. */
export function findFirstAnswer<Name extends ViewName>(
  store: PlaygroundStore,
  name: Name,
  args: ViewArguments<Name>,
) {
  if (!showsFirstAnswers(store)) return undefined;
  const answer = store.getState().options.firstAnswers?.[name];
  return answer && JSON.stringify(answer.args) === JSON.stringify(args)
    ? { args, value: answer.value, isFirst: true }
    : undefined;
}
