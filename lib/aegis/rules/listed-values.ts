import { finding, replaceFix } from '../../core/diagnostics';
import { nearest } from '../../core/nearest';
import { quote, quoteAll } from '../../core/wording';
import { isEmpty, itemsOf, textOf } from '../record';
import { RECORDS } from '../schema';
import { describe, filledValue, type RecordRule } from './rule';

/** What people write, and the listed value that they most likely mean. */
const SYNONYMS = new Map(
  Object.entries({
    planned: ['todo', 'to-do', 'pending', 'backlog', 'not-started'],
    active: ['in-progress', 'doing', 'started', 'open'],
    hold: ['on-hold', 'paused', 'waiting'],
    completed: ['done', 'finished', 'closed'],
    accepted: ['decided', 'approved', 'implemented'],
    proposed: ['draft'],
    high: ['critical', 'urgent'],
    medium: ['normal'],
  }).flatMap(([value, words]) => words.map((word) => [word, value])),
);

/** Type-Specific Requirements: a status or priority is one of the listed values. */
export const listedValues: RecordRule = (record) =>
  RECORDS[record.kind].fields.flatMap(({ name, type, values = {} }) => {
    // Nothing can be done with a task of no known status, so even a placeholder is an error there.
    const isTaskStatus = record.kind === 'task' && name === 'status';
    const value = isTaskStatus ? record.fields.get(name)?.value : filledValue(record, name);
    if (type !== 'enum' || !value || isEmpty(value) || Object.hasOwn(values, textOf(value) ?? '')) return [];

    const listed = Object.keys(values).filter((one) => one !== 'blocked');
    const word = textOf(itemsOf(value)[0]) ?? '';
    const synonym = SYNONYMS.get(word.toLowerCase().replace(/[ _]/g, '-'));
    const meant = nearest(word, listed) ?? listed.find((one) => one === synonym);
    const offered = meant ?? (isTaskStatus ? record.status : undefined);
    const advice = meant ? `Did you mean ${quote(meant)}?` : 'Choose one of them.';
    const message = `Expected a ${quote(name)} of ${quoteAll(listed, 'or')}, found ${describe(value)}${isTaskStatus ? '' : ', which is kept'}. ${advice}`;
    const fixes = (offered ? [offered] : listed).map((one) =>
      replaceFix(`Change to ${quote(one)}`, 'guess', value, one),
    );
    return [finding(isTaskStatus ? 'aegis-task-status' : 'aegis-unlisted-value', value, message, ...fixes)];
  });
