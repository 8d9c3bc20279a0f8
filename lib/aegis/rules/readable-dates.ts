import { changeFix, type Finding, finding, quote } from '../../core';
import { isBefore, readDate } from '../dates';
import { getScalarText } from '../record';
import { describeYamlValue, filledValue, type RecordRule } from './rule';

/** Common Structure: `created` and `updated` are ISO 8601, and in that order. */
export const readableDates: RecordRule = (record, { timestamp }) => {
  const findings: Finding[] = [];
  const [created, updated] = ['created', 'updated'].map((name) => {
    const node = filledValue(record, name);
    const text = getScalarText(node) ?? '';
    const date = readDate(text);
    if (node && !date) {
      const meant = toIsoDate(text);
      const message = `Expected a date that exists, written as \`2030-01-31\` or \`2030-01-31T09:00:00Z\`, found ${describeYamlValue(node)}, which is kept. ${meant ? `Did you mean ${quote(meant)}?` : 'Write it as year, month and day.'}`;
      const choices = meant ? [meant] : listDateReadings(text);
      if (choices.length === 0 && timestamp) choices.push(timestamp);
      const fixes = choices.map((one) => changeFix(node, one));
      findings.push(finding('aegis-unreadable-date', node, message, ...fixes));
    }
    return node && date && { node, date, text, key: quote(record.fields.get(name)?.key ?? name) };
  });
  if (!created || !updated || !isBefore(updated.date, created.date)) return findings;

  const message = `Expected ${updated.key} to be no earlier than ${created.key}, which is ${quote(created.text)}, found ${quote(updated.text)}. Correct one of the two.`;
  const fix = changeFix(updated.node, created.text);
  const related = [
    { start: created.node.start, end: created.node.end, message: 'The record was created then.' },
  ];
  return [{ ...finding('aegis-updated-before-created', updated.node, message, fix), related }];
};

/** Rewrites a date such as `2030/1/2` in ISO 8601. The year must come first, as `01/02/2030` is ambiguous. */
function toIsoDate(text: string): string | undefined {
  const [, year, month = '', day = '', rest] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(.*)$/.exec(text) ?? [];
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}${rest}`;
  return readDate(iso) && iso;
}

/** Lists the valid readings of a date that ends with its year: day first, then month first. */
function listDateReadings(text: string): string[] {
  const [, a, b, year, rest] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(.*)$/.exec(text) ?? [];
  const readings = [`${year}-${b}-${a}${rest}`, `${year}-${a}-${b}${rest}`];
  return [...new Set(readings.flatMap((one) => toIsoDate(one) ?? []))];
}
