import { memo } from 'react';
import { count, printableLines, truncate } from '../../../lib/core';
import { ChangedText } from '../../_ui/changed-text';
import { describeEncoding } from '../editor/exact-text';
import { countSharedLines, splitLines } from './take-in';

const CONTEXT_LINES = 2;
const MAX_LINES = 500;
const MAX_LINE_LENGTH = 2_000;

interface VersionProps {
  path: string;
  text: string;
  other: string;
}

/** The part of a text that differs from the other version, with what cannot be seen in it: its line ends and its mark. */
export const Version = memo(function Version({ path, text, other }: VersionProps) {
  const [own, others] = [splitLines(text), splitLines(other)];
  const { head, tail } = countSharedLines(own, others);
  const from = Math.max(0, head - CONTEXT_LINES);
  const findEnd = ({ length }: readonly string[]) => Math.min(length, length - tail + CONTEXT_LINES);
  const cut = (lines: readonly string[]) =>
    lines
      .slice(from, Math.min(findEnd(lines), from + MAX_LINES))
      .map((line) => printableLines(truncate(line, MAX_LINE_LENGTH)));
  const unseen = findEnd(own) - from - MAX_LINES;
  const notes = [
    text === '' && 'Empty',
    from > 0 && `From line ${from + 1}`,
    unseen > 0 && `${count(unseen, 'more line')} not shown`,
    ...describeEncoding(text),
  ];
  return (
    <>
      <ChangedText path={path} before={cut(others)} lines={cut(own)} />
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
});
