import { getContextRoot } from '../aegis/context-folder';
import type { AegisTree } from '../aegis/model';
import { type OperationContext, type Outcome, requireTimestamp } from '../aegis/operations/outcome';
import { checkAlp } from '../alp/check';
import { ALP_VERSION } from '../alp/syntax/version';
import { applyEdits, baseName, cached, type Edit, type Files } from '../core';
import { BLOCK_SEPARATOR, bare, block, text } from './alp-text';
import { Conversion, type Loss, RecordReader } from './conversion';
import { CONVERTERS } from './convert-records';
import { findUnportable, type Part } from './unportable';

export interface ConvertRequest extends OperationContext {
  /** The project's name; else that of the folder that holds `.context/`. */
  name?: string;
}

/**
 * Creates an `.alp/` tree beside a `.context/` one, which is not changed. `lost` lists what had no counterpart, and
 * `unportable` what is kept as valid ALP that the official tools reject or misread.
 */
export function convertToAlp(
  files: Files,
  tree: AegisTree,
  request: ConvertRequest,
): Outcome<{ lost: Loss[]; unportable: Loss[] }> {
  const root = getContextRoot(tree.folder);
  const folder = `${root}.alp/`;
  if (Object.keys(files).some((path) => `${path}/`.startsWith(folder)))
    return { refused: `${folder} exists already, and nothing is overwritten. Move or delete it first.` };

  const conversion = new Conversion(tree, requireTimestamp(request));
  const name = request.name?.trim() || baseName(root.slice(0, -1)) || 'Project';
  const stage = getStage(tree);
  const project = block(
    'project',
    conversion.newId(name, 'project'),
    text('name', name),
    bare('version', '0.1.0'),
    bare('state', stage),
  );
  const state = block('state', conversion.newId('now', 'state'), bare('current', stage));
  const blocks = new Map<string, Part[]>([
    ['project.alp', [{ source: `${folder}project.alp`, text: `!alp-version: ${ALP_VERSION}\n\n${project}` }]],
    ['state.alp', [{ source: `${folder}state.alp`, text: state }]],
  ]);
  const reportLoss = (file: string, message: string) => conversion.lost.push({ file, message });
  for (const { path: file, record, role } of tree.files.values()) {
    const id = record && conversion.ids.get(record);
    if (record && id !== undefined) {
      const reader = new RecordReader(conversion, record, id);
      const converter = CONVERTERS[record.kind];
      cached(blocks, converter.file, () => []).push({ source: file, text: converter.convert(reader) });
      reader.finish();
    } else if (record) {
      reportLoss(file, 'Its front matter cannot be read, so the record is left out.');
    } else if (role.format !== 'other' || !baseName(file).startsWith('.')) {
      reportLoss(file, 'ALP has no counterpart for a file that is not a record.');
    }
  }
  const edits = Array.from(
    blocks,
    ([inner, parts]): Edit => ({
      kind: 'create',
      file: folder + inner,
      text: parts.map((part) => part.text).join(BLOCK_SEPARATOR),
    }),
  );
  const { diagnostics, model } = checkAlp({ files: applyEdits({}, edits) });
  // The only possible error is an exceeded limit, as when the tasks are too large for one file.
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error)
    return { refused: `Nothing was converted, since ${error.file} would have an error. ${error.message}` };
  const open = blocks.has(CONVERTERS.task.file) ? CONVERTERS.task.file : 'project.alp';
  const unportable = [...blocks].flatMap(([inner, parts]) => {
    const file = model.files.get(folder + inner);
    return file ? findUnportable(file, parts) : [];
  });
  return { edits, open: folder + open, lost: conversion.lost, unportable };
}

function getStage({ graph: { tasks } }: AegisTree): string {
  if (tasks.every(({ status }) => (status ?? 'planned') === 'planned')) return 'planning';
  return tasks.every(({ status }) => status === 'completed') ? 'completed' : 'development';
}
