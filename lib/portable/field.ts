import { keySpan, type Property } from '../alp/syntax/tree';
import { checkEntries, checkItems } from './collections';
import { describeDemand, describeReading, meetsDemand, type Reading } from './demands';
import { gap, type Remedy } from './gap';
import type { FieldSite } from './sites';
import { checkKind, checkLine, checkOpenerComment, createAbsentRemedy } from './value';
import { dashListFix, nestedKeysFix, OPENING_KEY } from './value-fixes';

const FIELD_KEY = /^[a-z_][a-z\d_-]*$/;

/** Reports how a property fares. Gives the official reading, or undefined where the parser stops. */
export function checkProperty(site: FieldSite, property: Property): Reading | undefined {
  const { file, block, key, demand, rejected } = site;
  const { value } = property;
  const opensLines = !value || value.kind === 'List' || value.kind === 'Map' || value.kind === 'Block';
  if (!FIELD_KEY.test(key) || (opensLines && value && !OPENING_KEY.test(key))) {
    const problem = FIELD_KEY.test(key)
      ? 'The official parser reads lines under a key only if the key is all lowercase letters and `_`.'
      : 'The official parser rejects a key with a capital or a dot.';
    rejected.push(gap('portable-key', keySpan(property), problem, () => 'Rename the field.'));
    return undefined;
  }
  const absent = createAbsentRemedy(site, property, site.isRemovable, key);
  if (!opensLines) {
    const list: Remedy = () => (meetsDemand([], demand) ? dashListFix(file, block, property) : undefined);
    const map: Remedy = () =>
      meetsDemand(new Map(), demand) ? nestedKeysFix(file, block, property) : undefined;
    const remedies = { list, map, absent, id: site.idRemedy };
    const reading = checkLine(site, value, 'field', remedies);
    return reading === undefined ? undefined : String(reading);
  }

  checkOpenerComment(site, keySpan(property).end + 1, value !== null);
  if (value?.kind === 'Block') {
    const problem = 'The official parser rejects a block under a key.';
    rejected.push(
      gap('portable-nested-block', { start: value.start, end: value.start + value.type.length + 1 }, problem),
    );
    return undefined;
  }
  if (value?.kind === 'Map') return checkKind(site, keySpan(property), checkEntries(site, value));
  if (value?.kind === 'List') return checkKind(site, keySpan(property), checkItems(site, value.items));

  const reading = OPENING_KEY.test(key) ? [] : '';
  if (site.ours !== null && reading !== '') return checkKind(site, keySpan(property), reading);
  const problem = `reads a key with nothing after it as ${describeReading(reading)}.`;
  if (demand !== undefined && !meetsDemand(reading, demand))
    site.pending.push(
      gap('portable-value', property, `${describeDemand(key, demand)} It ${problem}`, absent),
    );
  else if (site.ours !== undefined)
    site.pending.push(gap('portable-null', property, `The official parser ${problem}`, absent));
  return reading;
}
