import { getContextRoot } from '../aegis/context-folder';
import { toTaskStatus } from '../aegis/kinds';
import { HOLD_REASON } from '../aegis/schema';
import { oneLine } from '../aegis/syntax/write';
import { STATUS_MARKERS } from '../analysis';
import { quote } from '../core';
import {
  bare,
  block,
  type Lines,
  nest,
  reference,
  referenceList,
  text,
  textList,
  withMarker,
} from './alp-text';
import { readChecklist } from './checklist';
import type { Feature } from './conversion';
import { BLOCKS, IN_TEXT, NEEDS, OTHER_LINKS, TASK_LINKS, type Target } from './links';
import { explainUnresolved, type RecordReader } from './record-reader';
import { countsDays, readDifficulty, readDuration, readTaskStatus } from './values';

export const TASKS_FILE = 'features/tasks.alp';

const ESTIMATES = [
  'estimated_time',
  'estimate',
  'time_estimate',
  'estimated_hours',
  'estimated_effort',
  'effort',
];

export function getFeatureFile({ id }: Feature): string {
  return `features/${id}.alp`;
}

export function convertTask(reader: RecordReader): void {
  const { conversion, record } = reader;
  const { marker, reason } = readStatus(reader);
  let priority = reader.priority();
  if (!priority) reader.note('replaced', 'ALP requires a priority, so the task has `medium`.');
  priority ??= 'medium';
  const feature = reader.feature();
  conversion.taskMarkers.push(marker);
  feature?.markers.push(marker);
  feature?.priorities.push(priority);

  const checklist = readChecklist(record, reader.titleLine);
  if (!checklist.movable && checklist.lines.length > 0)
    reader.note(
      'moved',
      'The checklist stays in the text with its headings, code and sub-items, and `@accept` repeats its boxes.',
    );
  const description = reader.prose(checklist.movable && [checklist.movable]);
  const box = marker === '[x]' ? marker : '[ ]';
  const criteria = reader
    .list('@accept', 'acceptance_criteria')
    .map((words) => `- ${withMarker(box, oneLine(words))}`);
  if (criteria.length > 0)
    reader.note(
      'replaced',
      `Each acceptance criterion is ${quote(box)}, as the task is ${box === '[x]' ? 'done' : 'not done'}.`,
    );
  const context = convertContext(reader);
  const task = block(
    'task',
    reader.id,
    text('name', reader.name),
    bare('status', withMarker(marker, reason)),
    bare('priority', priority),
    bare(
      'difficulty',
      reader.convert('difficulty', ['difficulty', 'complexity'], 'difficulty', readDifficulty),
    ),
    convertDuration(reader, 'estimated_time', ESTIMATES),
    convertDuration(reader, 'actual_time', ['actual_time', 'time_spent', 'actual_hours']),
    reference('feature', feature?.id),
    reference('owner', reader.agent('owner', 'owner', 'assignee', 'assignees', 'assigned_to', 'assigned')),
    bare('created', reader.date('created')),
    reader.common('phase'),
    referenceList('depends_on', convertDependencies(reader, NEEDS)),
    referenceList('blocks', convertDependencies(reader, BLOCKS)),
    reader.finish('task'),
    text('description', description),
    nest('@accept', [...criteria, ...checklist.lines]),
  );
  for (const one of context ? [task, context] : [task])
    conversion.add(feature ? getFeatureFile(feature) : TASKS_FILE, record.path, one);
}

function readStatus(reader: RecordReader): { marker: string; reason: string | undefined } {
  const entry = reader.take('status');
  const listed = toTaskStatus(entry?.text);
  let marker = listed
    ? STATUS_MARKERS[listed]
    : entry && reader.substitute(entry, 'status', 'status', readTaskStatus);
  // The text often lags behind a move, so it counts only where no folder gives a status.
  if (!reader.record.status) marker ??= reader.convert('status', ['status'], 'status', readTaskStatus);
  if (!marker) {
    const { status } = reader.record;
    marker = STATUS_MARKERS[status ?? 'planned'];
    reader.note(
      'replaced',
      `With no known \`status\`, the task is ${quote(marker)}${status ? ', as its folder says' : ''}.`,
    );
  }
  const why = reader.take(HOLD_REASON, 'blocked_reason');
  if (why && marker !== '[!]') reader.keep(why, 'the task is not on hold');
  if (marker === '[?]') {
    reader.note('replaced', 'ALP requires a reason after `[?]`, so it is `In review`.');
    return { marker, reason: 'In review' };
  }
  if (marker !== '[!]') return { marker, reason: undefined };
  if (!why) reader.note('replaced', 'ALP requires a reason after `[!]`, so it is `On hold`.');
  return { marker, reason: oneLine(why?.text ?? '') || 'On hold' };
}

function convertDuration(reader: RecordReader, target: string, names: readonly string[]): Lines {
  const read = (typed: string, name: string) => {
    const value = readDuration(typed) ?? (name.endsWith('_hours') ? readDuration(`${typed}h`) : undefined);
    if (value && countsDays(typed, value))
      reader.note(
        'replaced',
        `${quote(value)} counts calendar time, not working time: in ALP a day has 24 hours and a week 7 days, and a month is taken for 30 days.`,
      );
    return value;
  };
  return bare(target, reader.convert(target, names, 'duration', read));
}

function convertDependencies(reader: RecordReader, fields: readonly string[]): string[] {
  const { conversion, record } = reader;
  const explain = (target: Target) =>
    target.object?.record === record ? 'a task cannot wait for itself' : explainUnresolved(target);
  return reader.links(fields, explain).flatMap(({ text: typed, field, object }) => {
    if (!object) return [];
    if (field === IN_TEXT)
      reader.note('moved', `The tasks under ${quote(IN_TEXT)} are also in \`depends_on\`.`);
    const isTask = object.record.kind === 'task';
    if (isTask && !conversion.links.shareCycle(record, object.record, field)) return object.id;
    const cause = isTask ? 'is part of a cycle' : 'is not a task';
    reader.note(
      'replaced',
      `The dependency ${quote(typed)} ${cause}, so it is marked \`uses\`, which orders nothing.`,
    );
    return `${object.id} | uses`;
  });
}

/** What a task refers to without waiting for it is what ALP's `@context` lists. */
function convertContext(reader: RecordReader): string | undefined {
  const { conversion } = reader;
  const root = getContextRoot(conversion.tree.folder);
  // The project's other files are not read with the tree, so a path is known only by its look.
  const isFile = ({ text: typed, paths }: Target) =>
    paths.length === 1 || (paths.length === 0 && /[./]/.test(typed) && !/[\s{[]/.test(typed));
  const targets = reader.links([...OTHER_LINKS, ...TASK_LINKS], (target) =>
    isFile(target) ? undefined : explainUnresolved(target),
  );
  if (targets.length === 0) return undefined;
  reader.note('moved', 'The task’s references went into a `@context` after it.');
  const files = targets.flatMap(({ text: typed, paths: [path], object }) => {
    if (object) return [];
    const fromRoot = path === undefined ? typed : path.slice(root.length) + (/#.*/.exec(typed)?.[0] ?? '');
    if (fromRoot !== typed)
      reader.note('replaced', `The reference ${quote(typed)} became ${quote(fromRoot)}.`);
    return fromRoot;
  });
  const listIds = (...kinds: string[]) =>
    targets.flatMap(({ object }) => (object && kinds.includes(object.record.kind) ? object.id : []));
  return block(
    'context',
    conversion.newId(`${reader.id} context`, 'context'),
    reference('task', reader.id),
    textList('relevant_files', files),
    referenceList('dependencies', listIds('task', 'session')),
    referenceList('decisions', listIds('decision')),
    referenceList('knowledge', listIds('state')),
  );
}
