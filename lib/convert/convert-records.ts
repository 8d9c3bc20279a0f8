import { itemsIn, type Section } from '../aegis/syntax/tree';
import { PROJECT_STATES } from '../alp/schema/states';
import { baseName, quote } from '../core';
import { bare, block, type Lines, reference, text, textList } from './alp-text';
import { toFieldName } from './fields';
import { TASK_LINKS } from './links';
import { explainUnresolved, type RecordReader } from './record-reader';
import { getSectionContent, isPlainList, listMainSections, readSpan } from './record-text';
import { readDateTime, readDecisionStatus } from './values';

const ALTERNATIVES = ['alternatives', 'alternatives_considered', 'options_considered'];
const TRADEOFFS = ['tradeoffs', 'trade_offs'];
const NO_REASON = 'Not recorded';
/** Text that opens with a heading or a label, such as `## Status`, is no reason. */
const STRUCTURE = /^(#+\s|([-*]\s)?(\*\*[^*\n]+(:\*\*|\*\*:)|(status|date|impact):))/i;

export function convertDecision(reader: RecordReader): void {
  const { record } = reader;
  const sections = listMainSections(record);
  const moved: Section[] = [];
  const moveSection = (target: string, names: string[], fits: (section: Section) => boolean) => {
    const section = names
      .flatMap((name) => sections.filter(({ title }) => toFieldName(title) === name))
      .find(fits);
    if (!section) return undefined;
    moved.push(section);
    reader.note('moved', `The section ${quote(section.title)} became ${quote(target)}.`);
    return section;
  };
  const readContent = (section: Section) => readSpan(record, getSectionContent(section));
  const takeText = (target: string, ...names: string[]): string | undefined => {
    const field = reader.list(target, target, ...names).join('\n');
    const section = field ? undefined : moveSection(target, names, (one) => readContent(one) !== '');
    return section ? readContent(section) : field || undefined;
  };
  const isList = (section: Section): boolean => {
    const items = itemsIn(section);
    const isBare = items.length > 0 && items.every(({ checked }) => checked === undefined);
    return isBare && isPlainList(record, getSectionContent(section), items);
  };
  const takeList = (target: string, names: string[]): Lines => {
    const section = moveSection(target, names, isList);
    const listed = section ? itemsIn(section).map((item) => item.text) : [];
    return textList(target, [...reader.list(target, ...names), ...listed]);
  };

  const reason = takeText('reason', 'rationale', 'context');
  const outcome = takeText('outcome', 'decision');
  const lists = [...takeList('alternatives', ALTERNATIVES), ...takeList('tradeoffs', TRADEOFFS)];
  const rest = reader.prose(moved, ['impact']);
  const isRestReason = !reason && rest !== '' && !STRUCTURE.test(rest);
  if (isRestReason)
    reader.note('moved', 'With no Rationale or Context, the decision’s text is its `reason`.');
  else if (!reason)
    reader.note(
      'replaced',
      `ALP requires a \`reason\`, and with no Rationale or Context it is ${quote(NO_REASON)}.`,
    );
  const decision = block(
    'decision',
    reader.id,
    text('title', reader.name),
    bare('status', reader.convert('status', ['status'], 'status', readDecisionStatus)),
    bare('priority', reader.priority()),
    reference('decided_by', reader.agent('decided_by', 'decided_by', 'decision_maker', 'deciders')),
    reference('scope', takeOneTask(reader, 'scope', TASK_LINKS) ?? reader.feature()?.id),
    bare('created', reader.date('created')),
    reader.common(),
    reader.finish('decision'),
    text('reason', isRestReason ? rest : (reason ?? NO_REASON)),
    text('outcome', outcome),
    lists,
    text('description', isRestReason ? undefined : rest),
  );
  reader.conversion.add('decisions.alp', record.path, decision);
}

/** The notes go in `description`, because ALP's official parser rejects text as a `payload`. */
export function convertSession(reader: RecordReader): void {
  const { conversion, record } = reader;
  let timestamp = reader.date('created', 'timestamp');
  if (!timestamp) {
    const named = readDateTime(/\d{4}-\d\d-\d\d/.exec(baseName(record.path))?.[0] ?? '');
    timestamp = named ?? conversion.timestamp;
    const origin = named ? 'the day in its file’s name' : 'the time of the conversion';
    reader.note(
      'replaced',
      `With no readable date of its start, the session’s \`timestamp\` is ${origin}, ${quote(timestamp)}.`,
    );
  }
  reader.note('replaced', 'ALP requires a `type` of an event, so a session has `checkpoint`.');
  const description = reader.prose([], ['objectives']);
  const event = block(
    'event',
    reader.id,
    text('name', reader.name),
    bare('type', 'checkpoint'),
    bare('priority', reader.priority()),
    reference('source', reader.agent('source', 'author')),
    reference('related_to', takeOneTask(reader, 'related_to', TASK_LINKS) ?? reader.feature()?.id),
    bare('timestamp', timestamp),
    reader.common('focus'),
    reader.finish('event'),
    text('description', description),
  );
  conversion.add('events.alp', record.path, event);
}

/** ALP's `@state` holds only a stage, so the text of the current state becomes `@memory` blocks. */
export function convertState(reader: RecordReader): void {
  const { conversion, record } = reader;
  const type = bare('type', 'context');
  reader.note(
    'replaced',
    'The current state became `@memory` of the type `context`, with keys that start with `current-`.',
  );
  const remember = (key: string, value: string | undefined, scope?: string): string[] => {
    if (!value) return [];
    const id = conversion.newId(`current ${key}`, 'state');
    return [
      block(
        'memory',
        id,
        type,
        bare('key', `current-${key}`),
        text('value', value),
        reference('scope', scope),
      ),
    ];
  };
  const task = takeOneTask(reader, 'scope', ['active_task']);
  const phase = reader.take('current_phase', 'phase')?.text;
  if (phase && PROJECT_STATES.values.has(phase.toLowerCase())) conversion.stage = phase.toLowerCase();
  const facts = [
    ...remember('focus', reader.take('focus', 'current_focus')?.text),
    ...remember('status', reader.take('status')?.text),
    ...remember('phase', phase),
    ...remember('task', task, task),
  ];
  const prose = reader.prose();
  if (!prose) reader.note('replaced', 'With no text, the current state’s title is its `value`.');
  const state = block(
    'memory',
    reader.id,
    text('name', reader.name),
    type,
    bare('key', 'current-state'),
    bare('priority', reader.priority()),
    bare('created', reader.date('created')),
    reader.common(),
    reader.finish('memory'),
    text('value', prose || reader.name),
  );
  for (const one of [state, ...facts]) conversion.add('memory.alp', record.path, one);
}

/** Takes link fields for an ALP field that holds one reference. Picking one of several would narrow their meaning. */
function takeOneTask(reader: RecordReader, target: string, fields: readonly string[]): string | undefined {
  const all = reader.conversion.links.list(reader.record, fields);
  const isSingle = new Set(all.map(({ object, text: typed }) => object?.id ?? typed)).size === 1;
  const several = `${quote(target)} holds one reference, and the record has several`;
  const [link] = reader.links(fields, (one) => (isSingle ? explainUnresolved(one) : several));
  if (link) reader.note('moved', `${quote(link.field)} went into ${quote(target)}.`);
  return link?.object?.id;
}
