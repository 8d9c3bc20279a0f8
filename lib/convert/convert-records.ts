import { targetOf } from '../aegis/links';
import { titleOf } from '../aegis/record';
import { HOLD_REASON, type RecordKind, taskStatusOf } from '../aegis/schema';
import { itemsIn, sectionsIn } from '../aegis/syntax/tree';
import { oneLine } from '../aegis/syntax/write';
import { PRIORITY } from '../alp/schema/enums';
import { STATUS_MARKERS } from '../analysis';
import { memoized } from '../core/memo';
import { quote } from '../core/text/wording';
import { alpString, bare, block, list, text } from './alp-text';
import type { Conversion, Reading } from './conversion';

/** For each kind of record: the file under `.alp/` that it goes to, and its blocks. */
export const CONVERTERS: Readonly<Record<RecordKind, { file: string; blocks(reading: Reading): string[] }>> =
  {
    task: { file: 'features/tasks.alp', blocks: taskBlocks },
    decision: { file: 'decisions.alp', blocks: decisionBlocks },
    session: { file: 'events.alp', blocks: sessionBlocks },
    state: { file: 'memory.alp', blocks: stateBlocks },
  };

const PRIORITIES = [...PRIORITY.values.keys()];
const DECISION_STATUSES = ['proposed', 'accepted', 'rejected', 'superseded', 'deprecated'];

const cyclicReferences = memoized(
  ({ tree }: Conversion) =>
    new Set(tree.graph.dependencies.filter(({ inCycle }) => inCycle).map(({ reference }) => reference)),
);

function taskBlocks(reading: Reading): string[] {
  const { record } = reading;
  const status = record.status ?? 'planned';
  const typed = reading.text('status');
  if (!taskStatusOf(typed)) reading.lose(`The task has no known status, and is taken for ${quote(status)}.`);
  const reason = status === 'hold' ? oneLine(reading.text(HOLD_REASON) ?? '') || 'On hold' : undefined;
  const boxes = itemsIn(record.syntax).filter(
    (item) => item.checked !== undefined && oneLine(item.text) !== '',
  );
  const phase = reading.text('phase');
  return [
    block(
      'task',
      reading.id,
      text('name', nameOf(reading)),
      bare('status', withMarker(STATUS_MARKERS[status], reason)),
      bare('priority', reading.choice('priority', PRIORITIES) ?? 'medium'),
      reading.dates(),
      list('tags:', phase ? [alpString(phase)] : []),
      list('depends_on:', dependenciesOf(reading)),
      text('description', reading.prose(record.syntax.body, boxes)),
      list(
        '@accept',
        boxes.map(({ checked, text: step }) => withMarker(checked ? '[x]' : '[ ]', oneLine(step))),
      ),
    ),
  ];
}

function withMarker(marker: string, words: string | undefined): string {
  if (words === undefined) return marker;
  return /^[\p{L}\p{N} .,;()-]+$/u.test(words) && !words.includes('->')
    ? `${marker} ${words}`
    : alpString(`${marker} ${words}`);
}

function dependenciesOf(reading: Reading): string[] {
  const { conversion, record } = reading;
  const items = new Map<string, string>();
  for (const link of linksOf(reading, 'dependencies')) {
    const id = conversion.idAt(targetOf(link));
    const name = quote(link.reference.text);
    const needed = conversion.tree.files.get(targetOf(link) ?? '')?.record;
    if (id === undefined) reading.lose(`The dependency ${name} is not one readable record, and is left out.`);
    else if (needed === record) reading.lose('The task depends on itself, which is left out.');
    else if (!items.has(id)) {
      const inCycle = cyclicReferences(conversion).has(link.reference);
      if (inCycle)
        reading.lose(
          `The dependency ${name} is part of a cycle, so it is marked \`uses\`, which orders nothing.`,
        );
      items.set(id, `-> ${id}${inCycle || needed?.kind !== 'task' ? ' | uses' : ''}`);
    }
  }
  return [...items.values()];
}

function decisionBlocks(reading: Reading): string[] {
  const title = nameOf(reading);
  const status = reading.choice('status', DECISION_STATUSES);
  if (status === 'deprecated') reading.lose('ALP has no status `deprecated`, so it became `superseded`.');
  const sections = sectionsIn(reading.record.syntax);
  const find = (...names: string[]) =>
    names.flatMap(
      (name) => sections.find((one) => one.title.toLowerCase() === name && one.level > 1) ?? [],
    )[0];
  const [why, what] = [find('rationale', 'context'), find('decision')];
  const contentOf = (section: typeof why): string | undefined =>
    section && reading.prose({ start: section.contentStart, end: section.end });
  const isNested = why && what && why.start < what.end && what.start < why.end;
  const used = isNested
    ? []
    : [why, what].flatMap((section) => section ?? []).sort((a, b) => a.start - b.start);
  const rest = reading.prose(reading.record.syntax.body, used);
  const reason = contentOf(why);
  return [
    block(
      'decision',
      reading.id,
      text('title', title),
      bare('status', status === 'deprecated' ? 'superseded' : status),
      bare('priority', reading.choice('priority', PRIORITIES)),
      reading.dates(),
      text('reason', reason ?? rest ?? title),
      text('outcome', contentOf(what)),
      list('alternatives:', reading.list('alternatives').map(alpString)),
      list('tradeoffs:', reading.list('impact').map(alpString)),
      text('description', reason && rest),
    ),
  ];
}

function sessionBlocks(reading: Reading): string[] {
  const [created, updated] = [reading.date('created'), reading.date('updated')];
  if (!created && !updated)
    reading.lose('The session has no date, so its event has the time of the conversion.');
  return [
    block(
      'event',
      reading.id,
      text('name', nameOf(reading)),
      bare('type', 'checkpoint'),
      bare('timestamp', created ?? updated ?? reading.conversion.timestamp),
      bare('updated', updated),
      text('description', reading.text('focus')),
      text('payload', reading.prose()),
    ),
  ];
}

/** ALP's `@state` holds only a stage, so the text of the current state becomes `@memory` blocks. */
function stateBlocks(reading: Reading): string[] {
  const { conversion } = reading;
  const [active] = linksOf(reading, 'active_task');
  const task = active && conversion.idAt(targetOf(active));
  const memory = (key: string, value: string | undefined, ...more: (readonly string[])[]): string[] =>
    value
      ? [
          block(
            'memory',
            conversion.newId(`current ${key}`, 'state'),
            bare('type', 'context'),
            bare('key', `current-${key}`),
            text('value', value),
            ...more,
          ),
        ]
      : [];
  const name = nameOf(reading);
  return [
    block(
      'memory',
      reading.id,
      text('name', name),
      bare('type', 'context'),
      bare('key', 'current-state'),
      reading.dates(),
      text('value', reading.prose() ?? name),
    ),
    ...memory('focus', reading.text('focus')),
    ...memory('status', reading.text('status')),
    ...memory('task', task ?? active?.reference.text, bare('scope', task && `-> ${task}`)),
  ];
}

function nameOf(reading: Reading): string {
  return reading.text('title') ?? titleOf(reading.record);
}

function linksOf(reading: Reading, field: string) {
  reading.carry(field);
  return (reading.conversion.tree.links.get(reading.record) ?? []).filter(
    ({ reference }) => reference.field === field,
  );
}
