import type { Model } from '../alp/model';
import { cached, count, type Diagnostic, partitionPoint } from '../core';
import { describePortability, findGaps, judgePortability } from '../portable';
import { BLOCK_SEPARATOR } from './alp-text';
import type { Note, Part, Topic } from './conversion';

/** One topic of the preview. The dialog and the command show the same sections. */
export interface ReportSection {
  title: string;
  summary: string | undefined;
  /** Each message once, with the files that it is about, by their paths under `.context/`. */
  notes: { message: string; files: string[] }[];
}

export interface ReportInput {
  /** The `.context/` folder. */
  folder: string;
  /** Whether the new files go beside that folder. */
  isBeside: boolean;
  leftOut: readonly Note[];
  changes: Readonly<Record<Topic, readonly Note[]>>;
  privacy: readonly Note[];
  /** The blocks that each new file was joined from, by its path. */
  parts: ReadonlyMap<string, readonly Part[]>;
  /** The analysis of the new files. */
  result: { model: Model; diagnostics: readonly Diagnostic[] };
}

export function buildReport({
  folder,
  isBeside,
  leftOut,
  changes,
  privacy,
  parts,
  result,
}: ReportInput): ReportSection[] {
  const findSource = createSourceFinder(parts);
  const gaps = [...result.model.files.values()].flatMap((file) =>
    findGaps(file).map(({ start, problem }) => ({ file: findSource(file.path, start), message: problem })),
  );
  const warnings = result.diagnostics.map(({ file, message, code, ...range }) => ({
    file: findSource(file, result.model.files.get(file)?.lines.span(range).start ?? 0),
    message: `${message} [${code}]`,
  }));
  const verdict = describePortability(judgePortability(result));
  const cost = gaps.length > 0 ? ' The causes below have no portable form that says the same.' : '';
  const section = (title: string, notes: readonly Note[], summary?: string): ReportSection => ({
    title,
    summary,
    notes: groupByMessage(notes, folder),
  });
  const hidden =
    'A `.gitignore` in the new `.alp/` hides every file made from records. Delete it to publish them.';
  const stays =
    '`.context/` stays as it is, and is still checked and graphed beside `.alp/`, so its problems remain and its tasks show twice. Move it out of the project when you no longer need it.';
  return [
    section('What stays private', privacy, privacy.length > 0 ? hidden : undefined),
    section('What is left out', leftOut, leftOut.length > 0 ? undefined : 'Nothing.'),
    section('What is replaced or filled in', changes.replaced),
    section('What is kept as a comment', changes.commented),
    section('What goes to another place', changes.moved),
    section('What it costs in portability', gaps, `${verdict}${cost}`),
    section('The Aegis tree', [], isBeside ? stays : undefined),
    section(
      'Warnings in the result',
      withCounts(warnings),
      warnings.length > 0 ? `${count(warnings.length, 'warning')}.` : 'None.',
    ),
  ].filter(({ summary, notes }) => summary !== undefined || notes.length > 0);
}

/** Makes a function that finds the record from which a place in a new file came. */
function createSourceFinder(parts: ReportInput['parts']): (file: string, offset: number) => string {
  const endsByFile = new Map<string, number[]>();
  return (file, offset) => {
    const blocks = parts.get(file) ?? [];
    const ends = cached(endsByFile, file, () => {
      let end = 0;
      return blocks.map(({ text }) => (end += text.length + BLOCK_SEPARATOR.length));
    });
    return blocks[partitionPoint(ends.length, (index) => (ends[index] ?? 0) <= offset)]?.source ?? file;
  };
}

/** One record can have the same warning many times, as a finished task has for each open box. */
function withCounts(notes: readonly Note[]): Note[] {
  const counts = new Map<string, number>();
  for (const { message } of notes) counts.set(message, (counts.get(message) ?? 0) + 1);
  return notes.map(({ file, message }) => {
    const times = counts.get(message) ?? 1;
    return { file, message: times > 1 ? `${message} (${count(times, 'time')})` : message };
  });
}

function groupByMessage(notes: readonly Note[], folder: string): ReportSection['notes'] {
  const groups = new Map<string, Set<string>>();
  for (const { file, message } of notes)
    cached(groups, message, () => new Set()).add(file.startsWith(folder) ? file.slice(folder.length) : file);
  return Array.from(groups, ([message, files]) => ({ message, files: [...files] }));
}
