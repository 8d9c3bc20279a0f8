import { replaceText } from '../../aegis/field-edits';
import { toNfc } from '../../aegis/links';
import type { AegisRecord, AegisTree } from '../../aegis/model';
import { getRecordAnchor, getRecordSource } from '../../aegis/record';
import { analyzeVariant, findAegisTree, type Snapshot, withoutSettings } from '../../analysis';
import { applyEdits, type Position, quote, type Span, type TextEdit, toTextEdit, touches } from '../../core';
import type { Refusable } from '../../files';
import type { RenameTarget, WorkspaceEdit } from '../types';
import { linkAt } from './navigation';

interface Subject {
  tree: AegisTree;
  /** The record whose id changes. */
  target: AegisRecord;
  id: string;
}

export function prepareRename(snapshot: Snapshot, file: string, position: Position): RenameTarget {
  const found = findSubject(snapshot, file, position);
  if (found.refusal !== undefined) return found;
  const { from, at, id } = found;
  const inset = /^["']/.test(getRecordSource(from, at)) ? 1 : 0;
  return { range: from.lines.range({ start: at.start + inset, end: at.end - inset }), placeholder: id };
}

/** The edits that change a record's id, and each reference by that id. Its file keeps its name. */
export function rename(snapshot: Snapshot, file: string, position: Position, newName: string): WorkspaceEdit {
  const found = findSubject(snapshot, file, position);
  if (found.refusal !== undefined) return found;
  const { tree, target, id } = found;
  if (newName === id) return { edits: [] };
  if (newName.trim() === '') return { refusal: 'Type the new id.' };
  if (/^\s|\s$|\p{Cc}/u.test(newName)) return { refusal: 'An id is one line, with no space at either end.' };
  const holder = tree.records.find((other) => other !== target && toNfc(other.id ?? '') === toNfc(newName));
  if (holder) return { refusal: `${holder.path} has the id ${quote(newName)} already.` };

  const replace = (record: AegisRecord, at: Span): TextEdit =>
    toTextEdit(record.path, record.lines, replaceText(record, at, newName));
  // An alias follows its anchor. A reference to an id that two records share is left to the other.
  const uses = [...tree.links.values()]
    .flat()
    .filter(
      ({ via, targets, reference }) =>
        via === 'id' && targets.length === 1 && targets[0] === target.path && !reference.isAlias,
    );
  const edits = [
    replace(target, getRecordAnchor(target)),
    ...uses.map((use) => replace(use.from, use.reference)),
  ];
  // A problem that the settings hide is a side effect all the same.
  const refusal = findSideEffect(withoutSettings(snapshot), edits, found, newName);
  return refusal === undefined ? { edits } : { refusal };
}

function findSubject(
  snapshot: Snapshot,
  file: string,
  position: Position,
): Refusable<Subject & { from: AegisRecord; at: Span }> {
  const tree = findAegisTree(snapshot, file);
  const from = tree?.files.get(file)?.record;
  if (!tree || !from) return { refusal: 'Nothing in this kind of file can be renamed.' };
  const offset = from.lines.offset(position);
  const anchor = getRecordAnchor(from);
  if (from.id !== undefined && touches(anchor, offset))
    return { tree, target: from, id: from.id, from, at: anchor };

  const link = linkAt(tree, from, offset);
  if (!link) return { refusal: 'Put the cursor on an id, or on a reference to one.' };
  const [path, other] = link.targets;
  const text = quote(link.reference.text);
  if (path === undefined) return { refusal: `This reference finds no ${text} to rename.` };
  if (other !== undefined) return { refusal: `${text} fits several files. Rename the id in one of them.` };
  const target = tree.files.get(path)?.record;
  if (link.via !== 'id' || target?.id === undefined)
    return { refusal: `${text} names a file, and is not its id.` };
  return { tree, target, id: target.id, from, at: link.reference };
}

/** Analyses the result, since a new id may capture references to a file, or be a word that no reference can hold. */
function findSideEffect(
  snapshot: Snapshot,
  edits: readonly TextEdit[],
  { tree, target }: Subject,
  newName: string,
): string | undefined {
  const renamed = analyzeVariant(snapshot, applyEdits(snapshot.files, edits));
  const after = findAegisTree(renamed, target.path);
  for (const [{ path, lines }, links] of tree.links) {
    const record = after?.files.get(path)?.record;
    const now = (record && after?.links.get(record)) ?? [];
    const moved = links.find(
      ({ targets }, at) => targets.length === 1 && `${now[at]?.targets}` !== targets[0],
    );
    if (moved)
      return `With the id ${quote(newName)}, the reference at ${path}:${lines.position(moved.reference.start).line} would no longer find ${moved.targets[0]}.`;
  }
  // A reference that was ambiguous may now find its task, and rightly bring a warning. So only errors count.
  const listErrors = ({ analysis }: Snapshot) =>
    analysis.diagnostics.filter(({ severity }) => severity === 'error');
  const before = new Set(listErrors(snapshot).map(({ file, code }) => `${code} ${file}`));
  const added = listErrors(renamed).find(({ file, code }) => !before.has(`${code} ${file}`));
  return added && `That would cause an error at ${added.file}:${added.line}. ${added.message}`;
}
