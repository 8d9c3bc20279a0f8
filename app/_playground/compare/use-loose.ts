import { useOption } from '../store/inputs';

/** Whether numbers and Booleans read as text are ignored. The Compare pane sets it, and Report and Shrink follow. */
export function useLoose(): [boolean, (isLoose: boolean) => void] {
  const [mode, setMode] = useOption('compare.mode', ['loose']);
  return [mode !== undefined, (isLoose) => setMode(isLoose ? 'loose' : undefined)];
}
