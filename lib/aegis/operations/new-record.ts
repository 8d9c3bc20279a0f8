import { type Edit, type Files, getOwn, normalizePath, quote } from '../../core';
import { buildFileName, chooseIdPrefix, createIdGenerator } from '../file-names';
import type { RecordKind } from '../kinds';
import { findTemplate, getFileRole } from '../layout';
import { createResolver } from '../links';
import type { AegisTree } from '../model';
import { RECORDS } from '../schema';
import { listAreas } from '../summary';
import { oneLine } from '../syntax/write';
import { fillTemplate, type TemplateChange } from './fill-template';
import { findErrorAfterEdits, type OperationContext, type Outcome, requireTimestamp } from './outcome';

export interface NewRecordRequest extends OperationContext {
  kind: Exclude<RecordKind, 'state'>;
  title: string;
  /** The folder under `.context/` to file it in, such as `features/billing/`; the tree's usual one when absent. */
  area?: string;
  /** The content of fixtures/aegis, which holds the built-in templates. */
  skeleton: Files;
}

export interface NewRecordDetails {
  id: string;
  /** The path of the tree's own template, or null for the built-in one. */
  template: string | null;
  changes: TemplateChange[];
}

/** Creates a task, session or decision from the tree's own template, or else from the built-in one. */
export function newRecord(tree: AegisTree, request: NewRecordRequest): Outcome<NewRecordDetails> {
  const { kind, skeleton, area = listAreas(tree)[0] ?? '' } = request;
  const { folder, files } = tree;
  const { noun, home, idPrefix } = RECORDS[kind];
  const title = oneLine(request.title);
  if (!title) return { refused: `A ${noun} needs a title.` };

  const place = `${folder}${area}${home}${kind === 'task' ? 'planned/' : ''}`;
  if (normalizePath(place) !== place.slice(0, -1) || getFileRole(folder, `${place}a.md`).kind !== kind)
    return { refused: `A ${noun} in ${quote(place)} would not be read. Choose another folder.` };

  const found = files.get(findTemplate([...files.keys()], folder, kind, area) ?? '');
  const own = found?.lines.text.trim() ? found : undefined;
  const template = own?.lines.text ?? getOwn(skeleton, `${home}TEMPLATE.md`);
  if (template === undefined) return { refused: `There is no template for a ${noun}.` };
  // Aegis's own template for a decision shortens the prefix.
  const prefix =
    /^id: *["']?((?:[A-Z]+-)*?(?:TASK|SESSION|DECISION)|[A-Z]+)-/m.exec(template)?.[1] ?? idPrefix;
  const id = createIdGenerator(tree, chooseIdPrefix(tree, area, prefix))();
  const file = place + buildFileName(id, title);
  const resolve = createResolver(tree, () => false);
  const resolves = (name: string): boolean => resolve({ path: file, area }, name).targets.length > 0;
  const timestamp = requireTimestamp(request);
  const { text, changes } = fillTemplate(folder, file, template, { id, title, timestamp, resolves });
  const edits: Edit[] = [{ kind: 'create', file, text }];
  const error = findErrorAfterEdits(tree, edits, [file], request);
  if (error)
    return {
      refused: `A ${noun} made from ${own?.path ?? 'the template'} would have an error. Fix the template first. ${error}`,
    };
  return { edits, open: file, id, template: own?.path ?? null, changes };
}
