import { useMemo } from 'react';
import { type PlayedRun, parseFailure, type TimelineRow } from '../../../../lib/views';

export type Times = number | 'always';

export interface FailureControls {
  getTimes(row: TimelineRow): Times;
  setTimes(row: TimelineRow, times: Times): void;
  remove(names: readonly string[]): void;
}

/** Reads and changes the list of failures. It reads the list itself, since the run follows a moment later. */
export function useFailures(
  run: PlayedRun,
  fail: readonly string[],
  setFail: (fail: readonly string[]) => void,
): FailureControls {
  const known = useMemo(() => new Set(run.failures.map(({ name }) => name)), [run]);
  const parse = (names: readonly string[]) => {
    const whole = new Set([...known, ...names]);
    return fail.map((text) => ({ text, ...parseFailure(text, whole) }));
  };
  const listOthers = (names: readonly string[]): string[] =>
    parse(names).flatMap(({ text, name }) => (names.includes(name) ? [] : text));
  return {
    getTimes({ names = [] }) {
      const byName = new Map(parse(names).map(({ name, times }) => [name, times]));
      const all = names.map((name) => byName.get(name) ?? 0);
      return all.includes('always') ? 'always' : Math.max(0, ...all.map(Number));
    },
    setTimes({ name, names = [] }, times) {
      const own = times === 0 ? [] : [times === 'always' ? name : `${name}=${times}`];
      setFail([...listOthers(names), ...own]);
    },
    remove: (names) => setFail(listOthers(names)),
  };
}

export function describeTimes(times: Times): string {
  if (times === 'always') return 'always';
  return ['never', 'once', 'twice'][times] ?? `${times} times`;
}
