import { getUnquotedKey } from '../alp/objects/keys';
import { keySpan, type ListItem, type MapNode, type Value } from '../alp/syntax/tree';
import { getOwn, isJsonObject, type Json, replaceFix, type Span } from '../core';
import { getDemandRule, meetsDemand, type Reading } from './demands';
import { type Gap, gap } from './gap';
import { spansLines } from './lines';
import type { FieldSite } from './sites';
import { checkLine, checkOpenerComment, createAbsentRemedy } from './value';
import { commandItemFix, MAP_KEY } from './value-fixes';

/** Checks the `- ` lines of a property or of a block such as `@accept`. */
export function checkItems(site: FieldSite, items: readonly ListItem[]): string[] {
  const { source } = site.file.tree;
  const ours = Array.isArray(site.ours) && site.ours.length === items.length ? site.ours : undefined;
  const demand = site.demand && getDemandRule(site.demand).item;
  return items.map((item, index) => {
    const { value } = item;
    const isStructure =
      value !== null && (value.kind === 'Map' || value.kind === 'List' || value.kind === 'Block');
    if (value && !spansLines(source, isStructure ? item : { start: item.start, end: value.start }))
      return String(
        checkLine({ ...site, ours: ours?.[index], demand }, value, 'item', {
          map: (model) => commandItemFix(model, site, value),
        }) ?? '',
      );
    const found = !value
      ? 'an empty item'
      : value.kind === 'Map'
        ? 'an item that is a map of several lines'
        : 'an item that goes on below its dash';
    const problem = `The official parser rejects ${found}: to it, an item is one line of text.`;
    site.rejected.push(gap('portable-list-item', getFirstToken(item, value), problem));
    return '';
  });
}

function getFirstToken(item: ListItem, value: Value | null): Span {
  const first = value?.kind === 'Map' ? value.entries[0] : undefined;
  return { start: item.start, end: first ? keySpan(first).end : item.start + 1 };
}

/** Checks the `key: value` lines under a property. */
export function checkEntries(site: FieldSite, { entries }: MapNode): Reading {
  const { rejected } = site;
  // One map where a list belongs is read as a list of one.
  const map = Array.isArray(site.ours) ? site.ours[0] : site.ours;
  if (typeof map === 'string' && entries[0]) {
    const problem = 'The official parser reads this as a map, not as a line of text.';
    site.pending.push(gap('portable-map-as-text', keySpan(entries[0]), problem, () => 'Put `- ` before it.'));
  }
  const last = new Map(entries.map((entry) => [getUnquotedKey(entry), entry]));
  const canLoseOne =
    last.size === entries.length && entries.some(({ value }) => value && value.kind !== 'Null');
  const reading = new Map<string, string | number>();
  for (const entry of entries) {
    const { value } = entry;
    const key = getUnquotedKey(entry);
    if (!MAP_KEY.test(entry.key)) {
      const problem =
        'Inside a map, the official parser rejects a key that is not lowercase letters, digits, `_`, `-` and `.`.';
      const unquote = MAP_KEY.test(key)
        ? replaceFix('Remove the quotes', 'safe', keySpan(entry), key)
        : 'Rename the key.';
      rejected.push(gap('portable-key', keySpan(entry), problem, () => unquote));
    } else if (key === '__proto__') {
      const problem = 'The official parser loses a key named `__proto__`.';
      site.pending.push(gap('portable-map-as-text', keySpan(entry), problem, () => 'Rename the key.'));
    }
    if (value && (value.kind === 'List' || value.kind === 'Map' || value.kind === 'Block')) {
      const problem =
        'The official parser rejects a list or a map inside a map: it reads nothing deeper than four spaces.';
      rejected.push(gap('portable-deep-nesting', keySpan(entry), problem));
      continue;
    }
    const isUsed = last.get(key) === entry;
    const ours: Json | undefined = isUsed && isJsonObject(map) ? getOwn(map, key) : undefined;
    const demand = site.demand && getDemandRule(site.demand).entry?.(key);
    const pending: Gap[] = isUsed ? site.pending : [];
    const inner = { ...site, key, ours, demand, pending };
    const absent = createAbsentRemedy(inner, entry, canLoseOne, site.key, key);
    if (value) {
      reading.set(key, checkLine(inner, value, 'entry', { absent }) ?? '');
      continue;
    }
    checkOpenerComment(inner, keySpan(entry).end + 1, false);
    const problem = 'The official parser reads a key with nothing after it, inside a map, as the number `0`.';
    pending.push(gap(meetsDemand('0', demand) ? 'portable-null' : 'portable-value', entry, problem, absent));
    reading.set(key, 0);
  }
  return reading;
}
