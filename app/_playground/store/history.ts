import type { Position, Range } from '../../../lib/core';
import { applySplice, findSplice, measureSplice, reverseSplice, type Splice, type Step } from './steps';

export const MAX_STEPS = 10_000;
/** The most characters that the steps may remove and insert in all. The latest step is kept whatever its size. */
export const MAX_HISTORY_LENGTH = 32_000_000;

/**
 * What an editor knows about a change that the text does not show.
 * - `run`: it is one of a run that is undone together, as in an IME composition or typing at several cursors.
 * - `same-key`: the last keystroke caused it too.
 */
export type InputHint = 'run' | 'same-key';

type Keystroke = 'character' | 'space' | 'line' | 'deletion' | 'run' | 'other';

/** The keystrokes that each kind may follow within one step, so that a step is a word and the space before it. */
const MAY_FOLLOW: Record<Keystroke, readonly (Keystroke | undefined)[]> = {
  character: ['character', 'space', 'line'],
  space: ['space', 'line'],
  line: [],
  deletion: ['deletion'],
  run: ['run', 'space', 'line'],
  other: [],
};

/** Where the user is in the editor. */
export interface Place {
  active: string | undefined;
  selection: Range;
  cursor: Position;
}

export interface HistoryEntry {
  step: Step;
  /** What was done, such as "Deleted auth.alp". Typing has no label. */
  label?: string;
  /** Where the user was before the step. Undo goes back there. */
  place: Place;
  /** The file that the step opened. */
  opened?: string;
  /** The latest keystroke, for as long as further typing may join the step. */
  keystroke?: Keystroke;
}

/** Every change to a tree, in one line: each step applies to exactly what the one before it left. */
export interface History {
  done: readonly HistoryEntry[];
  undone: readonly HistoryEntry[];
}

export const EMPTY_HISTORY: History = { done: [], undone: [] };

export function record({ done }: History, entry: HistoryEntry): History {
  const entries = [...done, entry].slice(-MAX_STEPS);
  let length = 0;
  const lastTooOld = entries.findLastIndex(({ step }, index) => {
    for (const { splice } of step.changes) length += measureSplice(splice);
    return length > MAX_HISTORY_LENGTH && index < entries.length - 1;
  });
  return { done: entries.slice(lastTooOld + 1), undone: [] };
}

/** Records a change that an editor made to one file, as a new step or as more of the latest. */
export function recordTyping(
  history: History,
  { file, before, after, hint }: { file: string; before: string; after: string; hint?: InputHint },
  place: Place,
): History {
  const toStep = (splice: Splice): Step => ({
    changes: [{ from: file, to: file, splice }],
    addedFolders: [],
    removedFolders: [],
  });
  const splice = findSplice(before, after);
  const keystroke = hint === 'run' ? hint : classify(splice);
  const last = history.done.at(-1);
  const earlier = last?.keystroke && history.undone.length === 0 ? last.step.changes[0] : undefined;
  const isSameKey = hint === 'same-key';
  // Typing over a selection starts a step, or Undo could not bring back what it replaced.
  const overwrites = keystroke !== 'run' && splice.removed !== '' && splice.inserted !== '';
  const mayJoin = isSameKey || (!overwrites && MAY_FOLLOW[keystroke].includes(last?.keystroke));
  if (last && earlier?.to === file && mayJoin) {
    const joined = findSplice(applySplice(before, reverseSplice(earlier.splice)), after);
    // Edits that lie apart would join into one that also holds the text between them.
    if (isSameKey || measureSplice(joined) <= measureSplice(earlier.splice) + measureSplice(splice)) {
      const entry = { ...last, step: toStep(joined), keystroke: isSameKey ? last.keystroke : keystroke };
      return { done: history.done.toSpliced(-1, 1, ...(measureSplice(joined) ? [entry] : [])), undone: [] };
    }
  }
  return record(history, { step: toStep(splice), place, keystroke });
}

/** One key gives up to two characters: a bracket and its partner, a surrogate pair, an indent or a CRLF. */
function classify({ removed, inserted }: Splice): Keystroke {
  if (inserted === '') return removed.length <= 2 ? 'deletion' : 'other';
  if (/^ *[\r\n]{1,2} *$/.test(inserted)) return 'line';
  if (inserted.length > 2) return 'other';
  return inserted.trim() === '' ? 'space' : 'character';
}
