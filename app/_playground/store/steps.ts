import { applyEdits, type Edit, type Files, getOwn } from '../../../lib/core';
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

interface Version {
  path: string;
  text: string;
  marks: Marks;
}

/** One file on either side of a step; a side is missing where the file does not exist. */
interface FileChange {
  before?: Version;
  after?: Version;
}

/** An undoable change. It holds only the files that it changed, so it can be undone after others are edited. */
export interface Step {
  label: string;
  changes: readonly FileChange[];
  addedFolders: readonly string[];
  removedFolders: readonly string[];
  /** The file to reopen when undoing the step removes the open file. */
  openBefore?: string;
}

/** Throws when the edits cannot apply. */
export function planStep(
  contents: Contents,
  edits: readonly Edit[],
  label: string,
  folders = contents.folders,
  sources: readonly string[] = [],
): Step {
  const result = applyEdits(contents.files, edits);
  const getMarks = marksIn(contents);
  const isHidden = sources.map(getMarks).some((marks) => marks.isHidden && !marks.isIncluded);
  const version = (files: Files, path: string, marks: Marks): Version | undefined => {
    const text = getOwn(files, path);
    return text === undefined ? undefined : { path, text, marks };
  };

  const byPath = new Map<string, FileChange>();
  const changes = new Set<FileChange>();
  for (const edit of edits) {
    const fresh =
      edit.kind === 'create' ? {} : { before: version(contents.files, edit.file, getMarks(edit.file)) };
    const change: FileChange = byPath.get(edit.file) ?? fresh;
    changes.add(change);
    byPath.delete(edit.file);
    if (edit.kind !== 'delete') byPath.set(edit.kind === 'rename' ? edit.to : edit.file, change);
  }
  for (const [path, change] of byPath)
    change.after = version(result, path, change.before?.marks ?? { isIncluded: !isHidden, isHidden });

  return {
    label,
    changes: [...changes].filter(
      ({ before, after }) => before?.path !== after?.path || before?.text !== after?.text,
    ),
    addedFolders: without(folders, contents.folders),
    removedFolders: without(contents.folders, folders),
  };
}

export function reverse(step: Step): Step {
  return {
    label: step.label,
    changes: step.changes.map(({ before, after }) => ({ before: after, after: before })),
    addedFolders: step.removedFolders,
    removedFolders: step.addedFolders,
    openBefore: step.openBefore,
  };
}

/** Throws rather than lose text that has changed since the step was planned. */
export function runStep(contents: Contents, step: Step): Contents & { moves: Move[] } {
  const files = new Map(Object.entries(contents.files));
  const getMarks = marksIn(contents);
  const arrivals: Version[] = [];
  const moves: Move[] = [];
  for (const { before, after } of step.changes) {
    if (!before) {
      if (after) arrivals.push(after);
      continue;
    }
    const text = files.get(before.path);
    if (text === undefined) throw new Error(`${before.path} is no longer there.`);
    const onlyMoves = before.text === after?.text;
    if (!onlyMoves && text !== before.text) throw new Error(`${before.path} has been edited since.`);
    files.delete(before.path);
    if (after)
      arrivals.push({ path: after.path, text: onlyMoves ? text : after.text, marks: getMarks(before.path) });
    if (after && after.path !== before.path) moves.push({ from: before.path, to: after.path });
  }
  const stays = (path: string): boolean => files.has(path);
  const included = contents.included === 'all' ? [] : contents.included.filter(stays);
  const hidden = contents.hidden.filter(stays);
  for (const { path, text, marks } of arrivals) {
    if (files.has(path)) throw new Error(`${path} already exists.`);
    files.set(path, text);
    if (marks.isIncluded) included.push(path);
    if (marks.isHidden) hidden.push(path);
  }
  checkNoFileIsAFolder(files);
  const folders = new Set([...without(contents.folders, step.removedFolders), ...step.addedFolders]);
  return {
    files: Object.fromEntries(files),
    folders: [...folders],
    included: contents.included === 'all' ? 'all' : included,
    hidden,
    moves,
  };
}

function marksIn(contents: Contents): (path: string) => Marks {
  const included = contents.included === 'all' ? undefined : new Set(contents.included);
  const hidden = new Set(contents.hidden);
  return (path) => ({ isIncluded: included?.has(path) ?? true, isHidden: hidden.has(path) });
}

/** Why a step cannot run now, if it cannot. */
export function findStepConflict(contents: Contents, step: Step): string | undefined {
  try {
    runStep(contents, step);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function checkNoFileIsAFolder(files: ReadonlyMap<string, string>): void {
  for (const path of files.keys()) {
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      const folder = path.slice(0, end);
      if (files.has(folder)) throw new Error(`${folder} cannot be both a file and a folder.`);
    }
  }
}

function without(paths: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return paths.filter((path) => !excluded.has(path));
}
