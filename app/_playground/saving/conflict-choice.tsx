import { memo, useId, useMemo } from 'react';
import { count, printable } from '../../../lib/core';
import type { Conflict } from '../../../lib/files';
import { ChangedText } from '../../_ui/changed-text';
import { describeEncoding } from '../editor/exact-text';
import { buildExcerpts, type Excerpt } from './excerpts';

export type Side = 'ours' | 'theirs';

const LABELS = { ours: 'Keep mine', theirs: 'Keep the disk’s' };

interface ConflictChoiceProps {
  conflict: Conflict;
  chosen: Side | undefined;
  onChoose(side: Side): void;
}

/** Both versions of a file where they differ, and what keeping each would do. */
export function ConflictChoice({ conflict, chosen, onChoose }: ConflictChoiceProps) {
  const name = useId();
  const { path, ours, theirs } = conflict;
  const excerpts = useMemo(() => buildExcerpts(ours, theirs), [ours, theirs]);
  const { places } = excerpts;
  const summary = places > 0 ? `differs in ${count(places, 'place')}` : 'differs in no line’s text';
  return (
    <fieldset>
      <legend>
        <code>{printable(path)}</code> {ours !== undefined && theirs !== undefined && <b>{summary}</b>}
      </legend>
      {(['ours', 'theirs'] as const).map((side) => {
        const text = conflict[side];
        const notes = text === undefined ? [] : text === '' ? ['Empty'] : describeEncoding(text);
        return (
          // The two sides share their rows, so that each excerpt stands beside its counterpart.
          <div key={side} style={{ gridRow: `span ${excerpts[side].length + 1}` }}>
            <div>
              <label>
                <input type="radio" name={name} checked={chosen === side} onChange={() => onChoose(side)} />
                {LABELS[side]} <small>{notes.join(' · ')}</small>
              </label>
              <p>{describeOutcomes(conflict)[side]}</p>
            </div>
            {text !== undefined &&
              excerpts[side].map((excerpt) => <Lines key={excerpt.line} path={path} excerpt={excerpt} />)}
          </div>
        );
      })}
    </fieldset>
  );
}

function describeOutcomes({ ours, theirs, movedTo, movedFrom }: Conflict): Partial<Record<Side, string>> {
  if (movedTo !== undefined)
    return {
      ours: `Moves it to ${printable(movedTo)}, and replaces the edit made on disk.`,
      theirs: 'Undoes your move, and drops your edits to this file.',
    };
  if (ours === undefined) return { ours: 'Deletes it, with the edit made on disk.' };
  if (movedFrom !== undefined) return { theirs: `Your file goes back to ${printable(movedFrom)}.` };
  if (theirs !== undefined) return {};
  return {
    ours: 'Writes it again. If it was moved on disk, both files will remain.',
    theirs: 'Drops your version: this file is no longer on disk.',
  };
}

const Lines = memo(function Lines({ path, excerpt }: { path: string; excerpt: Excerpt }) {
  const { line, lines, changed, unseen } = excerpt;
  return (
    <div>
      <small>From line {line}</small>
      <ChangedText path={path} lines={lines} changed={changed} />
      {unseen > 0 && <small>{count(unseen, 'more line')} not shown</small>}
    </div>
  );
});
