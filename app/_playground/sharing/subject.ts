import type { Disagreement } from '../../../lib/compliance';
import { type Diagnostic, type Location, printable } from '../../../lib/core';
import { formatParserName } from '../../../lib/share';
import type { Compared } from '../compare/use-comparison';
import type { PlaygroundData, PlaygroundStore } from '../store/state';

/** What a report leads with, or Shrink keeps: one of our problems, or a disagreement with the parser of that name. */
export type Subject =
  | { problem: Diagnostic; disagreement?: undefined }
  | { problem?: undefined; disagreement: Disagreement; name: string; isLive: boolean };

type View = Pick<PlaygroundData, 'files' | 'active' | 'selection'>;

const selected = new WeakMap<PlaygroundStore, { subject: Subject; view: View }>();

export function getSubjectLocation({ problem, disagreement }: Subject): Location | undefined {
  return problem ?? disagreement.location;
}

/** A key that is equal for the same subject in two analyses of the same text. */
export function getSubjectKey(subject: Subject): string {
  const { file, line, column } = getSubjectLocation(subject) ?? {};
  const what = subject.problem
    ? [subject.problem.code, subject.problem.message]
    : [subject.name, subject.disagreement.identity, subject.disagreement.difference];
  return JSON.stringify([file, line, column, what]);
}

export function describeSubject(subject: Subject): string {
  if (subject.problem) return subject.problem.message;
  const { summary, difference } = subject.disagreement;
  return printable([formatParserName(subject.name), summary, difference?.path].filter(Boolean).join(': '));
}

/** Notes the row that the user has selected in a pane, for Report to lead with. */
export function noteSelected(store: PlaygroundStore, subject: Subject): void {
  selected.set(store, { subject, view: store.getState() });
}

/** The row that was selected last, unless the user has edited or moved in the editor since. */
export function getSelected(store: PlaygroundStore): Subject | undefined {
  const { subject, view } = selected.get(store) ?? {};
  const { files, active, selection } = store.getState();
  const isCurrent =
    view?.files === files &&
    view.active === active &&
    view.selection.line === selection.line &&
    view.selection.column === selection.column;
  return isCurrent ? subject : undefined;
}

/**
 * Guesses what a report is about when nothing was selected: a disagreement if Compare is open, then what is at the
 * cursor, then the first in the list.
 */
export function guessSubject(
  subjects: readonly Subject[],
  view: Pick<PlaygroundData, 'active' | 'cursor' | 'pane'>,
): Subject | undefined {
  const { active, cursor, pane } = view;
  const compared = pane === 'compare' ? subjects.filter(({ disagreement }) => disagreement) : [];
  const candidates = compared.length > 0 ? compared : subjects;
  // A file opens with the cursor at its start, which is not a choice.
  if (cursor.line === 1 && cursor.column === 1) return candidates[0];
  const onLine = candidates.flatMap((subject) => {
    const place = getSubjectLocation(subject);
    return place && place.file === active && place.line === cursor.line ? { subject, place } : [];
  });
  const under = onLine.find(
    ({ place }) =>
      place.column <= cursor.column && (place.endLine > cursor.line || cursor.column <= place.endColumn),
  );
  return (under ?? onLine[0])?.subject ?? candidates[0];
}

/** Lists subjects, the most serious first. Parsers that both reject differ only in detail, so that follows our errors. */
export function listSubjects(problems: readonly Diagnostic[], comparisons: readonly Compared[]): Subject[] {
  const disagreements = comparisons.flatMap(({ observed: { name }, isLive, disagreements }) =>
    disagreements.map((disagreement) => ({ name, isLive, disagreement })),
  );
  const withSeverity = (wanted: Diagnostic['severity']) =>
    problems.filter(({ severity }) => severity === wanted).map((problem) => ({ problem }));
  return [
    ...disagreements.filter(({ disagreement }) => disagreement.kind !== 'error'),
    ...withSeverity('error'),
    ...disagreements.filter(({ disagreement }) => disagreement.kind === 'error'),
    ...withSeverity('warning'),
    ...withSeverity('info'),
  ];
}
