import { keptState } from '../rows/use-kept-state';

/** Whether numbers and Booleans read as text are ignored. The Compare pane sets it, and Report and Shrink follow. */
export const useLoose = keptState(false);
