import { type RecordKind, toTaskStatus } from '../aegis/kinds';
import { getLinkTarget } from '../aegis/links';
import { getRecordTitle } from '../aegis/record';
import { HOLD_REASON } from '../aegis/schema';
import { itemsIn, sectionsIn } from '../aegis/syntax/tree';
import { oneLine } from '../aegis/syntax/write';
import { PRIORITY } from '../alp/schema/enums';
import { STATUS_MARKERS } from '../analysis';
import { memoized, quote } from '../core';
import { BLOCK_SEPARATOR, bare, block, type Lines, list, text, textList, withMarker } from './alp-text';
import type { Conversion, RecordReader } from './conversion';

/** For each kind of record: the file under `.alp/` that it goes to, and the text of its blocks. */
export const CONVERTERS: Readonly<
  Record<RecordKind, { file: string; convert(reader: RecordReader): string }>
> = {
  task: { file: 'features/tasks.alp', convert: convertTask },
  decision: { file: 'decisions.alp', convert: convertDecision },
  session: { file: 'events.alp', convert: convertSession },
  state: { file: 'memory.alp', convert: convertState },
};

const PRIORITIES = [...PRIORITY.values.keys()];
const DECISION_STATUSES = ['proposed', 'accepted', 'rejected', 'superseded', 'deprecated'];

const cyclicReferences = memoized(
  ({ tree }: Conversion) =>
    new Set(tree.graph.dependencies.filter(({ inCycle }) => inCycle).map(({ reference }) => reference)),
);

function convertTask(reader: RecordReader): string {
  const { record } = reader;
  const status = record.status ?? 'planned';
  const typed = reader.text('status');
  if (!toTaskStatus(typed))
    reader.reportLoss(`The task has no known status, and is taken for ${quote(status)}.`);
  const reason = status === 'hold' ? oneLine(reader.text(HOLD_REASON) ?? '') || 'On hold' : undefined;
  const boxes = itemsIn(record.syntax).filter(
    (item) => item.checked !== undefined && oneLine(item.text) !== '',
  );
  const phase = reader.text('phase');
  const steps = boxes.map(({ checked, text: step }) => withMarker(checked ? '[x]' : '[ ]', oneLine(step)));
  return block(
    'task',
    reader.id,
    text('name', readName(reader)),
    bare('status', withMarker(STATUS_MARKERS[status], reason)),
    bare('priority', reader.choice('priority', PRIORITIES) ?? 'medium'),
    reader.dates(),
    textList('tags', phase ? [phase] : []),
    list('depends_on:', convertDependencies(reader)),
    text('description', reader.prose(record.syntax.body, boxes)),
    list('@accept', steps),
  );
}

function convertDependencies(reader: RecordReader): string[] {
  const { conversion, record } = reader;
  const items = new Map<string, string>();
  for (const link of readLinks(reader, 'dependencies')) {
    const id = conversion.idAt(getLinkTarget(link));
    const name = quote(link.reference.text);
    const needed = conversion.tree.files.get(getLinkTarget(link) ?? '')?.record;
    if (id === undefined)
      reader.reportLoss(`The dependency ${name} is not one readable record, and is left out.`);
    else if (needed === record) reader.reportLoss('The task depends on itself, which is left out.');
    else if (!items.has(id)) {
      const inCycle = cyclicReferences(conversion).has(link.reference);
      if (inCycle)
        reader.reportLoss(
          `The dependency ${name} is part of a cycle, so it is marked \`uses\`, which orders nothing.`,
        );
      items.set(id, `-> ${id}${inCycle || needed?.kind !== 'task' ? ' | uses' : ''}`);
    }
  }
  return [...items.values()];
}

function convertDecision(reader: RecordReader): string {
  const title = readName(reader);
  const status = reader.choice('status', DECISION_STATUSES);
  if (status === 'deprecated')
    reader.reportLoss('ALP has no status `deprecated`, so it became `superseded`.');
  const sections = sectionsIn(reader.record.syntax);
  const findSection = (name: string) =>
    sections.find((one) => one.title.toLowerCase() === name && one.level > 1);
  const why = findSection('rationale') ?? findSection('context');
  const what = findSection('decision');
  const readSection = (section: typeof why): string | undefined =>
    section && reader.prose({ start: section.contentStart, end: section.end });
  const isNested = why && what && why.start < what.end && what.start < why.end;
  const used = isNested
    ? []
    : [why, what].flatMap((section) => section ?? []).sort((a, b) => a.start - b.start);
  const rest = reader.prose(reader.record.syntax.body, used);
  const reason = readSection(why);
  return block(
    'decision',
    reader.id,
    text('title', title),
    bare('status', status === 'deprecated' ? 'superseded' : status),
    bare('priority', reader.choice('priority', PRIORITIES)),
    reader.dates(),
    text('reason', reason ?? rest ?? title),
    text('outcome', readSection(what)),
    textList('alternatives', reader.list('alternatives')),
    textList('tradeoffs', reader.list('impact')),
    text('description', reason && rest),
  );
}

/** The notes go in `description`, because ALP's official parser rejects text as a `payload`. */
function convertSession(reader: RecordReader): string {
  const [created, updated] = [reader.date('created'), reader.date('updated')];
  if (!created && !updated)
    reader.reportLoss('The session has no date, so its event has the time of the conversion.');
  return block(
    'event',
    reader.id,
    text('name', readName(reader)),
    bare('type', 'checkpoint'),
    bare('timestamp', created ?? updated ?? reader.conversion.timestamp),
    bare('updated', updated),
    textList('tags', reader.list('focus')),
    text('description', reader.prose()),
  );
}

/** ALP's `@state` holds only a stage, so the text of the current state becomes `@memory` blocks. */
function convertState(reader: RecordReader): string {
  const { conversion } = reader;
  const [active] = readLinks(reader, 'active_task');
  const task = active && conversion.idAt(getLinkTarget(active));
  const type = bare('type', 'context');
  const memory = (key: string, value: string | undefined, ...more: Lines[]): string[] => {
    if (!value) return [];
    const id = conversion.newId(`current ${key}`, 'state');
    return [block('memory', id, type, bare('key', `current-${key}`), text('value', value), ...more)];
  };
  const name = readName(reader);
  const fields = [text('name', name), type, bare('key', 'current-state'), reader.dates()];
  return [
    block('memory', reader.id, ...fields, text('value', reader.prose() ?? name)),
    ...memory('focus', reader.text('focus')),
    ...memory('status', reader.text('status')),
    ...memory('task', task ?? active?.reference.text, bare('scope', task && `-> ${task}`)),
  ].join(BLOCK_SEPARATOR);
}

function readName(reader: RecordReader): string {
  return reader.text('title') ?? getRecordTitle(reader.record);
}

function readLinks(reader: RecordReader, field: string) {
  reader.markConverted(field);
  return (reader.conversion.tree.links.get(reader.record) ?? []).filter(
    ({ reference }) => reference.field === field,
  );
}
