import { type Edit, type Files, getOwn } from '../../core';
import { buildFileName, createIdGenerator } from '../file-names';
import type { RecordKind } from '../kinds';
import type { AegisTree } from '../model';
import { RECORDS } from '../schema';
import { oneLine } from '../syntax/write';
import { fillTemplate } from './fill-template';
import { findErrorAfterEdits, type OperationContext, type Outcome, requireTimestamp } from './outcome';

export interface NewRecordRequest extends OperationContext {
  kind: Exclude<RecordKind, 'state'>;
  title: string;
  /** The content of fixtures/aegis, which holds the built-in templates. */
  skeleton: Files;
}

/** Creates a task, session or decision from the tree's own template, or else from the built-in one. */
export function newRecord(tree: AegisTree, request: NewRecordRequest): Outcome<{ id: string }> {
  const { kind, skeleton } = request;
  const { noun, home, idPrefix } = RECORDS[kind];
  const title = oneLine(request.title);
  if (!title) return { refused: `A ${noun} needs a title.` };

  const own = tree.files.get(tree.templates[kind] ?? '');
  const template = own?.lines.text.trim() ? own.lines.text : getOwn(skeleton, `${home}TEMPLATE.md`);
  if (template === undefined) return { refused: `There is no template for a ${noun}.` };
  // Aegis's own template for a decision shortens the prefix.
  const prefix = /^id: *["']?([A-Z]+)-/m.exec(template)?.[1] ?? idPrefix;
  const id = createIdGenerator(tree, prefix)();
  const file = `${tree.folder}${home}${kind === 'task' ? 'planned/' : ''}${buildFileName(id, title)}`;
  const text = fillTemplate(tree.folder, file, template, { id, title, timestamp: requireTimestamp(request) });
  const edits: Edit[] = [{ kind: 'create', file, text }];
  const error = findErrorAfterEdits(tree, edits, [file], request);
  if (error)
    return {
      refused: `A ${noun} made from ${own?.path ?? 'the template'} would have an error. Fix the template first. ${error}`,
    };
  return { edits, open: file, id };
}
