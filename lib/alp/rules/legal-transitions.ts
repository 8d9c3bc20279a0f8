import { type Finding, finding, isJsonObject, type Json, quote, quoteAll } from '../../core';
import { isAbsent, toJsonList } from '../engines/fields';
import { nextProjectStates, PAUSES, PROJECT_LIFECYCLE } from '../engines/lifecycle';
import type { AlpObject, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { getObjectsByType } from '../project/queries';

/** A state and the path in the data at which it is written. */
interface Mention {
  state: string;
  path: (string | number)[];
}

/** `from` or `to` is undefined when it is absent or is not a known state. */
interface Step {
  from: Mention | undefined;
  to: Mention | undefined;
}

/** Lifecycle, "Project State Machine": each step of a `@state` is legal, and starts where the last one ended. */
export const legalTransitions: Rule = (model, report) => {
  for (const object of getObjectsByType(model, 'state')) {
    for (const found of check(object)) report(object, found);
  }
};

function check(object: AlpObject): Finding[] {
  const findings: Finding[] = [];
  const { data } = object;
  const steps = toJsonList(data.history).map((item, index): Step => {
    const { from, to } = isJsonObject(item) ? item : { from: null, to: null };
    return { from: mention(from, 'history', index, 'from'), to: mention(to, 'history', index, 'to') };
  });
  const previous = mention(data.previous, 'previous');
  const current = mention(data.current, 'current');

  // The move to `current` is the history's last step, or one more that it has yet to record.
  const last = steps.at(-1);
  if (!current || current.state !== last?.to?.state) {
    const isCheckable = current && (previous || isAbsent(data.previous));
    if (isCheckable) steps.push({ from: previous ?? last?.to, to: current });
  } else if (previous && last.from && previous.state !== last.from.state) {
    const expected = `\`previous\` to be ${quote(last.from.state)}, where the history's last step starts`;
    findings.push(disconnected(object, previous, last.from, expected, 'The last step starts here.'));
  }

  let reached: Mention | undefined;
  let pausedIn: string | undefined;
  for (const { from, to } of steps) {
    if (from && reached && from.state !== reached.state) {
      const what = from === previous ? '`previous` to be' : 'this step to start at';
      const expected = `${what} ${quote(reached.state)}, where ${from === previous ? 'the history ends' : 'the last one ended'}`;
      findings.push(disconnected(object, from, reached, expected, 'The project was left in this state.'));
      pausedIn = undefined;
    } else if (from && to) {
      if (!PAUSES.includes(from.state)) pausedIn = from.state;
      const legal = nextProjectStates(from.state, pausedIn);
      if (!legal.includes(to.state)) findings.push(illegal(object, from, to, legal));
    } else {
      pausedIn = undefined;
    }
    reached = to;
  }
  return findings;
}

function mention(value: Json | undefined, ...path: Mention['path']): Mention | undefined {
  return typeof value === 'string' && PROJECT_LIFECYCLE.has(value) ? { state: value, path } : undefined;
}

function illegal(object: AlpObject, from: Mention, to: Mention, legal: readonly string[]): Finding {
  const others = legal.filter((state) => state !== from.state);
  const message =
    `A project cannot move from ${quote(from.state)} to ${quote(to.state)}: expected ${quoteAll(others, 'or')}.` +
    (PAUSES.includes(from.state) ? ' It resumes in the state that it left.' : '');
  return finding('illegal-transition', locate(object, ...to.path), message);
}

function disconnected(
  object: AlpObject,
  found: Mention,
  other: Mention,
  expected: string,
  note: string,
): Finding {
  const message = `Expected ${expected}, found ${quote(found.state)}.`;
  const related = [relatedValue(object, other.path, note)];
  return { ...finding('disconnected-history', locate(object, ...found.path), message), related };
}
