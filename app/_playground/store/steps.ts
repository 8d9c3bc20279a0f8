import { applyEdits, diffText, type Edit, type Files, getOwn } from '../../../lib/core';
import type { Included } from '../../../lib/share';

export interface Move {
  from: string;
  to: string;
}

export interface Contents {
  files: Files;
  folders: readonly string[];
  included: Included;
  hidden: readonly string[];
}

/** The flags that decide whether a file goes into a link. They follow it through renames, deletion and Undo. */
interface Marks {
  isIncluded: boolean;
  isHidden: boolean;
}

/** A change to a text, in a form that can be reversed. */
export interface Splice {
  start: number;
  removed: string;
  inserted: string;
}

/** What a step does to one file. A new file has no `from`, and a deleted one no `to`. */
export interface FileChange {
  from?: string;
  to?: string;
  splice: Splice;
  /** The marks that the file has when the change, or its reverse, creates it. */
  marks?: Marks;
}

/** An undoable change. It holds only the text that it changed, so a long history of a large file stays small. */
export interface Step {
  changes: readonly FileChange[];
  addedFolders: readonly string[];
  removedFolders: readonly string[];
}

export function findSplice(before: string, after: string): Splice {
  const { start, end, text } = diffText(before, after);
  // A slice would keep the whole text in memory, and a clone does not.
  return structuredClone({ start, removed: before.slice(start, end), inserted: text });
}

export function applySplice(text: string, { start, removed, inserted }: Splice): string {
  return text.slice(0, start) + inserted + text.slice(start + removed.length);
}

export function reverseSplice({ start, removed, inserted }: Splice): Splice {
  return { start, removed: inserted, inserted: removed };
}

export function measureSplice({ removed, inserted }: Splice): number {
  return removed.length + inserted.length;
}

/** Throws when the edits cannot apply. */
export function planStep(
  contents: Contents,
  edits: readonly Edit[],
  folders = contents.folders,
  sources: readonly string[] = [],
): Step {
  const result = applyEdits(contents.files, edits);
  const isHidden = sources.map(marksIn(contents)).some((marks) => marks.isHidden && !marks.isIncluded);

  // Each file is followed from its old path to its new one.
  const named = new Set(edits.map(({ file }) => file).filter((file) => Object.hasOwn(contents.files, file)));
  const byPath = new Map<string, Partial<Move>>([...named].map((from) => [from, { from }]));
  const moves = new Set(byPath.values());
  for (const edit of edits) {
    const move = byPath.get(edit.file) ?? {};
    moves.add(move);
    byPath.delete(edit.file);
    if (edit.kind !== 'delete') byPath.set(edit.kind === 'rename' ? edit.to : edit.file, move);
  }
  for (const [path, move] of byPath) move.to = path;

  const read = (files: Files, path?: string): string => (path !== undefined && getOwn(files, path)) || '';
  const changes = [...moves].map(({ from, to }) => ({
    from,
    to,
    splice: findSplice(read(contents.files, from), read(result, to)),
    marks: { isIncluded: !isHidden, isHidden },
  }));
  return {
    changes: changes.filter(({ from, to, splice }) => from !== to || measureSplice(splice) > 0),
    ...diffFolders(contents.folders, folders),
  };
}

export function reverse(step: Step): Step {
  return {
    changes: step.changes.map(({ from, to, splice, marks }) => ({
      from: to,
      to: from,
      splice: reverseSplice(splice),
      marks,
    })),
    addedFolders: step.removedFolders,
    removedFolders: step.addedFolders,
  };
}

/**
 * Runs a step on the texts that it was planned for. It throws if a file is missing or in the way.
 * `ran` is what the step really did, with the marks that its files had, so that its reverse gives all of it back.
 */
export function runStep(contents: Contents, step: Step): Contents & { moves: Move[]; ran: Step } {
  const files = new Map(Object.entries(contents.files));
  const getMarks = marksIn(contents);
  const changes = step.changes.map((change) =>
    change.from === undefined ? change : { ...change, marks: getMarks(change.from) },
  );
  const texts = changes.map(({ from, splice }) => {
    const text = from === undefined ? '' : files.get(from);
    if (text === undefined) throw new Error(`${from} is no longer there.`);
    return applySplice(text, splice);
  });
  for (const { from, to } of changes) if (from !== undefined && from !== to) files.delete(from);

  const stays = (path: string): boolean => files.has(path);
  const included = contents.included === 'all' ? [] : contents.included.filter(stays);
  const hidden = contents.hidden.filter(stays);
  const moves: Move[] = [];
  for (const [index, { from, to, marks }] of changes.entries()) {
    if (to === undefined) continue;
    if (to !== from) {
      if (files.has(to)) throw new Error(`${to} already exists.`);
      if (from !== undefined) moves.push({ from, to });
      if (marks?.isIncluded) included.push(to);
      if (marks?.isHidden) hidden.push(to);
    }
    files.set(to, texts[index] ?? '');
  }
  checkNoFileIsAFolder(files);
  const folders = [...new Set([...without(contents.folders, step.removedFolders), ...step.addedFolders])];
  return {
    files: Object.fromEntries(files),
    folders,
    included: contents.included === 'all' ? 'all' : included,
    hidden,
    moves,
    ran: { changes, ...diffFolders(contents.folders, folders) },
  };
}

function marksIn(contents: Contents): (path: string) => Marks {
  const included = contents.included === 'all' ? undefined : new Set(contents.included);
  const hidden = new Set(contents.hidden);
  return (path) => ({ isIncluded: included?.has(path) ?? true, isHidden: hidden.has(path) });
}

function checkNoFileIsAFolder(files: ReadonlyMap<string, string>): void {
  for (const path of files.keys()) {
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      const folder = path.slice(0, end);
      if (files.has(folder)) throw new Error(`${folder} cannot be both a file and a folder.`);
    }
  }
}

function diffFolders(before: readonly string[], after: readonly string[]): Omit<Step, 'changes'> {
  return { addedFolders: without(after, before), removedFolders: without(before, after) };
}

function without(paths: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return paths.filter((path) => !excluded.has(path));
}
