import { readDate } from '../aegis/dates';
import type { AegisRecord, AegisTree } from '../aegis/model';
import {
  fieldText,
  getRecordLabel,
  getRecordSource,
  getScalarText,
  isEmpty,
  toYamlItems,
} from '../aegis/record';
import type { YamlNode } from '../aegis/syntax/tree';
import { toLowercaseName } from '../alp/syntax/characters';
import { formatInstant, quote, quoteAll, type Span } from '../core';
import { bare, type Lines, UNWRITABLE } from './alp-text';

/** Something in the Aegis tree that the ALP tree does not hold, or holds differently. */
export interface Loss {
  file: string;
  message: string;
}

/** Leaves room under ALP's 128 characters for a prefix and a number. */
const MAX_ID_LENGTH = 100;

function toId(name: string, fallback: string): string {
  const words = toLowercaseName(name.slice(0, MAX_ID_LENGTH), '-').slice(0, MAX_ID_LENGTH);
  return /^[a-z]/.test(words) ? words : [fallback, words].filter(Boolean).join('-');
}

/** The state of one conversion: the ids given out, and what was lost so far. */
export class Conversion {
  readonly lost: Loss[] = [];
  readonly ids = new Map<AegisRecord, string>();
  /** Each id that is given out, with the last number that was put after it. */
  readonly #taken = new Map<string, number>();
  /** The ids that records ask for, which a numbered id must leave free. */
  readonly #reserved: ReadonlySet<string>;

  constructor(
    readonly tree: AegisTree,
    readonly timestamp: string,
  ) {
    const records = tree.records.filter(({ isBroken }) => !isBroken);
    this.#reserved = new Set(records.map((record) => toId(getRecordLabel(record), record.kind)));
    for (const record of records) this.ids.set(record, this.newId(getRecordLabel(record), record.kind));
  }

  /** Makes an id that is unique across all types, so that no reference is ambiguous. */
  newId(name: string, fallback: string): string {
    const wanted = toId(name, fallback);
    let [id, number] = [wanted, this.#taken.get(wanted) ?? 1];
    while (this.#taken.has(id) || (id !== wanted && this.#reserved.has(id))) id = `${wanted}-${++number}`;
    this.#taken.set(id, 1).set(wanted, number);
    return id;
  }

  idAt(path: string | undefined): string | undefined {
    const record = this.tree.files.get(path ?? '')?.record;
    return record && this.ids.get(record);
  }
}

/** Reads one record for conversion. Whatever field is not asked for is listed as lost by `finish`. */
export class RecordReader {
  readonly #converted = new Set(['id', 'type']);
  #hasUnwritable = false;

  constructor(
    readonly conversion: Conversion,
    readonly record: AegisRecord,
    readonly id: string,
  ) {
    if (record.kind !== fieldText(record, 'type')) this.#converted.delete('type');
  }

  reportLoss(message: string): void {
    this.conversion.lost.push({ file: this.record.path, message });
  }

  markConverted(name: string): void {
    this.#converted.add(name);
  }

  text(name: string): string | undefined {
    return this.list(name).join(', ') || undefined;
  }

  list(name: string): string[] {
    this.markConverted(name);
    const textFor = (node: YamlNode): string | undefined =>
      node.kind === 'Scalar' ? getScalarText(node) : this.prose(node);
    return toYamlItems(this.record.fields.get(name)?.value).flatMap(
      (item) => this.#trackUnwritable(textFor(item)) ?? [],
    );
  }

  /** Reads a field whose value must be one of `allowed`. Any other value is reported as lost. */
  choice(name: string, allowed: readonly string[]): string | undefined {
    const value = this.text(name);
    if (value === undefined || allowed.includes(value)) return value;
    this.reportLoss(`ALP has no ${name} ${quote(value)}.`);
    return undefined;
  }

  /** A day alone becomes its midnight in UTC, because ALP's official parser rejects a date without a time. */
  date(name: string): string | undefined {
    const typed = this.text(name);
    const date = readDate(typed);
    const iso = date && formatInstant(date.instant)?.replace('.000Z', 'Z');
    if (typed !== undefined && !iso)
      this.reportLoss(`${quote(typed)} is no date, so ${quote(name)} is left out.`);
    else if (date?.hasTime && !date.hasZone)
      this.reportLoss(`${quote(name)} has no time zone, and is taken for UTC.`);
    return iso;
  }

  dates(): Lines {
    return [...bare('created', this.date('created')), ...bare('updated', this.date('updated'))];
  }

  /** Markdown from the file, with `\n` line ends. `skipped` spans are left out, with their line ends. */
  prose(span: Span = this.record.syntax.body, skipped: readonly Span[] = []): string | undefined {
    let kept = '';
    let start = span.start;
    for (const next of [...skipped, { start: span.end, end: span.end }]) {
      const part = getRecordSource(this.record, { start, end: next.start }).replace(/\r\n?/g, '\n');
      kept += start === span.start ? part : part.replace(/^\n+/, '');
      start = next.end;
    }
    return this.#trackUnwritable(kept.trim()) || undefined;
  }

  finish(): void {
    const isBlank = (value: YamlNode): boolean => isEmpty(value) || toYamlItems(value).length === 0;
    const left = [...this.record.fields]
      .filter(([name, { value }]) => !this.#converted.has(name) && !isBlank(value))
      .sort(([, a], [, b]) => a.start - b.start)
      .map(([, { key }]) => key);
    if (left.length > 0) this.reportLoss(`ALP has no counterpart for ${quoteAll(left, 'and')}.`);
    if (this.#hasUnwritable) this.reportLoss('ALP cannot hold control characters, so each became U+FFFD.');
  }

  #trackUnwritable(text: string | undefined): string | undefined {
    this.#hasUnwritable ||= (text ?? '').search(UNWRITABLE) !== -1;
    return text;
  }
}
