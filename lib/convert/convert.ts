import { getContextRoot } from '../aegis/context-folder';
import type { RecordKind } from '../aegis/kinds';
import type { AegisTree } from '../aegis/model';
import { type OperationContext, type Outcome, requireTimestamp } from '../aegis/operations/outcome';
import { PRIORITIES } from '../aegis/priority';
import { checkAlp } from '../alp/check-whole';
import { ALP_VERSION } from '../alp/syntax/version';
import { baseName, cached, type Edit, quote } from '../core';
import { BLOCK_SEPARATOR, bare, block, text } from './alp-text';
import { Conversion, type Feature, type Note, type Part } from './conversion';
import { convertDecision, convertSession, convertState } from './convert-records';
import { convertTask, getFeatureFile, TASKS_FILE } from './convert-task';
import { RecordReader } from './record-reader';
import { repairTree } from './repair';
import { buildReport, type ReportSection } from './report';
import { explainLeftOut, isFolderKeeper, listTextChanges } from './source-files';

export interface ConvertRequest extends OperationContext {
  /** The project's name; else that of the folder that holds `.context/`. */
  name?: string;
  /** The files that must not become public, each with a clause that says why. */
  privateFiles?: ReadonlyMap<string, string>;
  /** Whether the caller puts the files in another folder than the one that holds `.context/`. */
  isElsewhere?: boolean;
}

const CONVERTERS: Readonly<Record<RecordKind, (reader: RecordReader) => void>> = {
  task: convertTask,
  decision: convertDecision,
  session: convertSession,
  state: convertState,
};

const NO_FRONT_MATTER = 'With no front matter, the record is converted from its text and its path.';
const VERSION = '0.1.0';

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
      isBeside: !request.isElsewhere,
      leftOut,
      changes: conversion.notes,
      privacy,
      parts,
      result,
    }),
  };
}

function convertRecords(original: AegisTree, leftOut: ReadonlySet<string>, timestamp: string): Conversion {
  const { tree, repairs } = repairTree(original);
  const records = tree.records.filter(({ path }) => !leftOut.has(path));
  const conversion = new Conversion(tree, records, timestamp);
  for (const file of original.files.values()) {
    const record = tree.files.get(file.path)?.record;
    const id = record && conversion.ids.get(record);
    if (!record || !id) continue;
    const { notes = [], unread = [] } = repairs.get(file.path) ?? {};
    const reader = new RecordReader(conversion, record, id, unread);
    const missing = record.isBroken && notes.length === 0 ? [NO_FRONT_MATTER] : [];
    for (const message of [...notes, ...missing, ...listTextChanges(file, record)])
      reader.note('replaced', message);
    CONVERTERS[record.kind](reader);
  }
  for (const feature of conversion.features.values())
    cached(conversion.files, getFeatureFile(feature), () => []).unshift({
      source: feature.source,
      text: writeFeature(conversion, feature),
    });
  return conversion;
}

function writeProject(conversion: Conversion, name: string, folder: string): [string, Part[]][] {
  const progress = describeProgress(conversion.taskMarkers);
  const stage = conversion.stage ?? (progress.hasStarted ? 'development' : 'planning');
  const id = conversion.newId(name, 'project');
  const cause = conversion.stage ? 'the current state names that phase' : progress.clause;
  const fill = (file: string, message: string) =>
    conversion.notes.replaced.push({ file: `.alp/${file}`, message });
  fill(
    'project.alp',
    `Aegis gives a project no name or version, so it is ${quote(name)}, with the id ${quote(id)} and ${quote(`version: ${VERSION}`)}.`,
  );
  fill('project.alp', `The project has ${quote(`state: ${stage}`)}, since ${cause}.`);
  const stateId = conversion.newId('now', 'state');
  fill('state.alp', `The \`@state\` ${quote(stateId)} has ${quote(`current: ${stage}`)}, like the project.`);
  const project = block('project', id, text('name', name), bare('version', VERSION), bare('state', stage));
  const state = block('state', stateId, bare('current', stage));
  const toFile = (file: string, text: string): [string, Part[]] => [file, [{ source: folder + file, text }]];
  return [toFile('project.alp', `!alp-version: ${ALP_VERSION}\n\n${project}`), toFile('state.alp', state)];
}

function writeFeature(conversion: Conversion, { id, name, source, markers, priorities }: Feature): string {
  const { hasStarted, clause } = describeProgress(markers);
  const stage = hasStarted ? 'implement' : 'plan';
  const highest = PRIORITIES.find((priority) => priorities.includes(priority));
  const priority = highest ?? 'medium';
  conversion.notes.replaced.push({
    file: source,
    message: `The feature ${quote(name)} has ${quote(`lifecycle_stage: ${stage}`)}, since ${clause}, and ${quote(`priority: ${priority}`)}, ${highest ? 'the highest of its tasks' : 'as ALP requires one'}.`,
  });
  return block('feature', id, text('name', name), bare('lifecycle_stage', stage), bare('priority', priority));
}

/** Tasks show that work has begun, but never that it is over: the next ones may not be written yet. */
function describeProgress(markers: readonly string[]): { hasStarted: boolean; clause: string } {
  const hasStarted = markers.some((marker) => marker !== '[ ]' && marker !== '[-]');
  if (markers.length === 0) return { hasStarted, clause: 'it has no tasks' };
  return {
    hasStarted,
    clause: hasStarted ? 'work on its tasks has begun' : 'none of its tasks is under way or done',
  };
}
