import { getContextRoot } from '../aegis/context-folder';
import type { RecordKind } from '../aegis/kinds';
import type { AegisTree } from '../aegis/model';
import { type OperationContext, type Outcome, requireTimestamp } from '../aegis/operations/outcome';
import { PRIORITIES } from '../aegis/priority';
import { checkAlp } from '../alp/check';
import { ALP_VERSION } from '../alp/syntax/version';
import { baseName, cached, type Edit } from '../core';
import { BLOCK_SEPARATOR, bare, block, text } from './alp-text';
import { Conversion, type Feature, type Note, type Part } from './conversion';
import { convertDecision, convertSession, convertState } from './convert-records';
import { convertTask, getFeatureFile, TASKS_FILE } from './convert-task';
import { RecordReader } from './record-reader';
import { buildReport, type ReportSection } from './report';
import { explainLeftOut, isFolderKeeper, listTextChanges } from './source-files';

export interface ConvertRequest extends OperationContext {
  /** The project's name; else that of the folder that holds `.context/`. */
  name?: string;
  /** The files that must not become public, each with a clause that says why. */
  privateFiles?: ReadonlyMap<string, string>;
}

const CONVERTERS: Readonly<Record<RecordKind, (reader: RecordReader) => void>> = {
  task: convertTask,
  decision: convertDecision,
  session: convertSession,
  state: convertState,
};

/** Where the files of a converted tree go. */
export function getAlpFolder(tree: AegisTree): string {
  return `${getContextRoot(tree.folder)}.alp/`;
}

/**
 * Creates an `.alp/` tree beside a `.context/` one, which is not changed. Every piece of the input is in the new files,
 * or is named in `report`. The caller sees to it that nothing is overwritten.
 */
export function convertToAlp(tree: AegisTree, request: ConvertRequest): Outcome<{ report: ReportSection[] }> {
  const leftOut = [...tree.files.values()].flatMap((file): Note[] => {
    const message = explainLeftOut(file);
    return message && !isFolderKeeper(file.path) ? [{ file: file.path, message }] : [];
  });
  const conversion = convertRecords(
    tree,
    new Set(leftOut.map(({ file }) => file)),
    requireTimestamp(request),
  );
  const folder = getAlpFolder(tree);
  const name = request.name?.trim() || baseName(getContextRoot(tree.folder).slice(0, -1)) || 'Project';
  const parts = new Map(
    [...writeProject(conversion, name, folder), ...conversion.files].map(([file, blocks]) => [
      folder + file,
      blocks,
    ]),
  );
  const files = Object.fromEntries(
    Array.from(parts, ([path, blocks]) => [path, blocks.map((part) => part.text).join(BLOCK_SEPARATOR)]),
  );

  const privacy = [...conversion.ids.keys()].flatMap(({ path }): Note[] => {
    const reason = request.privateFiles?.get(path);
    return reason ? [{ file: path, message: `The record is private: ${reason}.` }] : [];
  });
  // The files refer to each other, so they are hidden together. Links disregard a pattern for the whole folder.
  if (privacy.length > 0)
    files[`${folder}.gitignore`] = [
      '# These files hold the text of private Aegis records.\n',
      ...Array.from(conversion.files.keys(), (file) => `/${file}\n`),
    ].join('');

  const result = checkAlp({ files });
  // The only possible error is an exceeded limit, as when the tasks are too large for one file.
  const error = result.diagnostics.find(({ severity }) => severity === 'error');
  if (error)
    return { refused: `Nothing was converted, since ${error.file} would have an error. ${error.message}` };
  return {
    edits: Object.entries(files).map(([file, text]): Edit => ({ kind: 'create', file, text })),
    open: folder + (conversion.files.has(TASKS_FILE) ? TASKS_FILE : 'project.alp'),
    report: buildReport({
      folder: tree.folder,
      leftOut,
      changes: conversion.notes,
      privacy,
      parts,
      result,
    }),
  };
}

function convertRecords(tree: AegisTree, leftOut: ReadonlySet<string>, timestamp: string): Conversion {
  const records = tree.records.filter(({ path }) => !leftOut.has(path));
  const conversion = new Conversion(tree, records, timestamp);
  for (const file of tree.files.values()) {
    const { record } = file;
    const id = record && conversion.ids.get(record);
    if (!record || !id) continue;
    for (const message of listTextChanges(file, record))
      conversion.notes.replaced.push({ file: file.path, message });
    CONVERTERS[record.kind](new RecordReader(conversion, record, id));
  }
  for (const feature of conversion.features.values())
    cached(conversion.files, getFeatureFile(feature), () => []).unshift({
      source: feature.source,
      text: writeFeature(feature),
    });
  return conversion;
}

function writeProject(conversion: Conversion, name: string, folder: string): [string, Part[]][] {
  const stage =
    conversion.stage ?? byProgress(conversion.taskMarkers, 'planning', 'development', 'completed');
  const id = conversion.newId(name, 'project');
  const project = block('project', id, text('name', name), bare('version', '0.1.0'), bare('state', stage));
  const state = block('state', conversion.newId('now', 'state'), bare('current', stage));
  const toFile = (file: string, text: string): [string, Part[]] => [file, [{ source: folder + file, text }]];
  return [toFile('project.alp', `!alp-version: ${ALP_VERSION}\n\n${project}`), toFile('state.alp', state)];
}

function writeFeature({ id, name, markers, priorities }: Feature): string {
  return block(
    'feature',
    id,
    text('name', name),
    bare('lifecycle_stage', byProgress(markers, 'plan', 'implement', 'complete')),
    bare('priority', PRIORITIES.find((priority) => priorities.includes(priority)) ?? 'medium'),
  );
}

/** Chooses a stage by whether no task has started, some have, or all are over. */
function byProgress(markers: readonly string[], before: string, during: string, after: string): string {
  if (markers.every((marker) => marker === '[ ]')) return before;
  return markers.every((marker) => marker === '[x]' || marker === '[-]') ? after : during;
}
