import { changeFix, didYouMean, finding, quote, quoteAll, rankChoices } from '../../core';
import { readListedPriority, readPriority } from '../priority';
import { getScalarText, isEmpty, toYamlItems } from '../record';
import { RECORDS } from '../schema';
import { describeYamlValue, filledValue, type RecordRule } from './rule';

/** Type-Specific Requirements: a status or priority is one of the listed values. */
export const listedValues: RecordRule = (record) =>
  RECORDS[record.kind].fields.flatMap(({ name, type, values = {} }) => {
    // A task with an unknown status cannot be moved, so even a placeholder is an error there.
    const isTaskStatus = record.kind === 'task' && name === 'status';
    const value = isTaskStatus ? record.fields.get(name)?.value : filledValue(record, name);
    if (type !== 'enum' || !value || isEmpty(value) || Object.hasOwn(values, getScalarText(value) ?? ''))
      return [];

    const listed = Object.keys(values).filter((one) => one !== 'blocked');
    const word = getScalarText(toYamlItems(value)[0]) ?? '';
    const { meant, ranked } = rankChoices(word, listed);
    const nearest = name === 'priority' ? readListedPriority(word) : undefined;
    // Only a priority that the spelling suggests too is offered alone.
    const offered =
      nearest && nearest !== meant ? undefined : (meant ?? (isTaskStatus ? record.status : undefined));
    const advice = nearest ? `The nearest is ${quote(nearest)}.` : didYouMean(meant, 'Choose one of them.');
    const sorting = nearest
      ? `, and sorted ${readPriority(word) === nearest ? 'as' : 'above'} ${quote(nearest)}`
      : '';
    const message = `Expected a ${quote(name)} of ${quoteAll(listed, 'or')}, found ${describeYamlValue(value)}${isTaskStatus ? '' : ', which is kept'}${sorting}. ${advice}`;
    const choices = offered ? [offered] : [...new Set(nearest ? [nearest, ...listed] : ranked)];
    const fixes = choices.map((one) => changeFix(value, one));
    return [finding(isTaskStatus ? 'aegis-task-status' : 'aegis-unlisted-value', value, message, ...fixes)];
  });
