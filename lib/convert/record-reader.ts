import { getAreaName, isSharedArea } from '../aegis/areas';
import type { AegisRecord } from '../aegis/model';

import { readPriority } from '../aegis/priority';
import { getRecordLabel, getRecordTitle } from '../aegis/record';
import { findRecordField } from '../aegis/schema';
import { blankStruckText } from '../aegis/wording';
import { CORE_TYPES } from '../alp/schema/core-types';
import { quote, type Span } from '../core';
import { bare, comment, type Lines, text, textList, toLines } from './alp-text';
import { type Conversion, type Feature, RESPONSIBILITY, type Topic } from './conversion';
import { type Entry, listEntries, listYamlComments } from './fields';
import { IN_TEXT, type Target } from './links';
import { listPeople } from './people';
import { findStatedValues, findTitleLine, joinParagraphs, readText } from './record-text';
import { isUnfilled, readDateTime } from './values';

/** Gives ALP's nearest value for the text of the field `name`. */
type Read = (text: string, name: string) => string | undefined;

/** Hands out one record's fields. Whatever is not taken, or is taken with a loss, ends as a comment with a note. */
export class RecordReader {
  readonly name: string;
  /** The heading that `name` replaces. */
  readonly titleLine: Span | undefined;
  readonly #entries: readonly Entry[];
  readonly #taken = new Set<Entry>();
  readonly #kept = new Set<Entry>();
  readonly #stated: ReadonlyMap<string, string>;

  constructor(
    readonly conversion: Conversion,
    readonly record: AegisRecord,
    readonly id: string,
    /** The lines of the front matter that are not YAML. */
    private readonly unread: readonly string[],
  ) {
    this.#entries = listEntries(record);
    this.#stated = findStatedValues(record);
    const title = this.take('title', 'name')?.text;
    this.name = title ?? (toLines(getRecordTitle(record))[0] || id);
    if (!title)
      this.note(
        'replaced',
        'With no readable `title`, the record is named after its top heading, or else its file.',
      );
    this.titleLine = findTitleLine(record, this.name);
    for (const entry of this.#entries) {
      const isId = findRecordField(record.kind, entry.key)?.name === 'id' && entry.text === record.id;
      if (isId || (entry.name === 'type' && entry.text === record.kind)) this.#taken.add(entry);
      if (isId && entry.text.toLowerCase() !== id) this.#kept.add(entry);
    }
    const label = getRecordLabel(record);
    if (record.id === undefined)
      this.note('replaced', 'With no readable `id` field, the id is made from the file’s name.');
    else if (label.toLowerCase() !== id) this.note('replaced', `The id ${quote(label)} became ${quote(id)}.`);
    else if (label !== id) this.note('replaced', 'The id is written in lowercase, as ALP requires.');
  }

  note(topic: Topic, message: string): void {
    this.conversion.notes[topic].push({ file: this.record.path, message });
  }

  /** Keeps a field as a comment. `reason` is a clause. */
  keep(entry: Entry, reason: string): void {
    this.#taken.add(entry);
    this.#kept.add(entry);
    this.note('commented', `${quote(entry.key)}: ${reason}.`);
  }

  /** Takes every field with one of these names, in their order. */
  takeAll(...names: string[]): Entry[] {
    const entries = names.flatMap((name) =>
      this.#entries.filter((entry) => entry.name === name && !this.#taken.has(entry)),
    );
    for (const entry of entries) this.#taken.add(entry);
    return entries;
  }

  /** Takes the first of several names for one value. */
  take(...names: string[]): Entry | undefined {
    const [first, ...others] = this.takeAll(...names);
    for (const other of others)
      if (first && other.text !== first.text) this.keep(other, `${quote(first.key)} is used in its place`);
    return first;
  }

  /**
   * Takes a value for the ALP field `target` from the first field of `names`, or else from the text. `read` gives
   * ALP's nearest value, and `kind` says what it looks for.
   */
  convert(target: string, names: readonly string[], kind: string, read: Read): string | undefined {
    const entry = this.take(...names);
    if (entry) return this.substitute(entry, target, kind, read);
    for (const name of names) {
      const stated = this.#stated.get(name);
      if (!stated) continue;
      const value = readFilled(stated, name, read);
      if (!value) {
        this.note(
          'replaced',
          `${quote(stated)} in the text is not read as a ${kind}, so it sets no ${quote(target)}.`,
        );
        continue;
      }
      this.note('replaced', `${quote(stated)} in the text became ${quote(`${target}: ${value}`)}.`);
      return value;
    }
    return undefined;
  }

  /** Reads a field's value, notes how the result differs from it, and keeps what the result does not say. */
  substitute(entry: Entry, target: string, kind: string, read: Read): string | undefined {
    const value = readFilled(entry.text, entry.name, read);
    const [before, after] = [`${entry.key}: ${entry.text}`, `${target}: ${value}`];
    if (value === undefined) this.keep(entry, `${quote(entry.text)} is not read as a ${kind}`);
    else if (value === `${entry.text}Z`) this.note('replaced', 'A time with no zone is taken for UTC.');
    else if (value === `${entry.text}T00:00:00Z`)
      this.note('replaced', 'A day with no time is taken for its midnight in UTC.');
    else if (value !== entry.text) {
      this.note('replaced', `${quote(before)} became ${quote(after)}.`);
      if (value !== entry.text.toLowerCase()) this.#kept.add(entry);
    }
    if (value?.startsWith(entry.text)) this.noteRenamed(entry, target);
    return value;
  }

  noteRenamed({ key, name }: Entry, target: string): void {
    if (name !== target) this.note('moved', `${quote(key)} went into ${quote(target)}.`);
  }

  /** Takes the items of several fields for one ALP list. */
  list(target: string, ...names: string[]): string[] {
    return this.takeAll(...names).flatMap((entry) => {
      this.noteRenamed(entry, target);
      return entry.items;
    });
  }

  /** Takes link fields. `explain` says why a reference cannot be converted, and its field is then kept. */
  links(names: readonly string[], explain: (target: Target) => string | undefined): Target[] {
    const entries = this.takeAll(...names);
    return this.conversion.links.list(this.record, names).filter((target) => {
      const holders = entries.filter(({ name }) => name === target.field);
      const [reason, id] = [explain(target), target.object?.id];
      if (reason && target.field === IN_TEXT)
        this.note('moved', `A name under ${quote(IN_TEXT)} stays only in the text: ${reason}.`);
      else if (reason) for (const entry of holders) this.keep(entry, reason);
      else if (id && id !== target.text.toLowerCase())
        this.note('replaced', `The reference ${quote(target.text)} became ${quote(`-> ${id}`)}.`);
      return !reason;
    });
  }

  /** Takes a person for a field that ALP fills with one agent, and gives that agent's id. */
  agent(target: string, ...names: string[]): string | undefined {
    const entry = this.take(...names);
    const whole = entry?.text ?? names.map((name) => this.#stated.get(name)).find(Boolean);
    if (whole === undefined) return undefined;
    const [typed, ...others] = (entry?.items ?? [whole]).flatMap(listPeople);
    if (typed !== whole) {
      const several =
        others.length > 0 ? `${quote(target)} holds only the first name` : 'only the name is taken';
      const reason = typed ? several : `${quote(whole)} names nobody`;
      if (entry) this.keep(entry, reason);
      else
        this.note(
          'replaced',
          typed ? `${quote(whole)} stays in the text: ${reason}.` : `In the text, ${reason}.`,
        );
    }
    if (!typed) return undefined;
    const id = this.conversion.declareAgent(typed, this.record.path);
    this.note(
      'replaced',
      `${quote(typed)} became ${quote(`${target}: -> ${id}`)}, an \`@agent\` with the role \`custom\` that may only \`read\`, and is responsible for “${RESPONSIBILITY}”.`,
    );
    return id;
  }

  /** The feature that the record names, or whose folder holds it. */
  feature(): Feature | undefined {
    const { area, path } = this.record;
    const name = this.take('feature')?.text ?? (isSharedArea(area) ? undefined : getAreaName(area));
    if (!name) return undefined;
    this.note('replaced', `${quote(name)} became a \`@feature\`.`);
    return this.conversion.declareFeature(name, path);
  }

  priority(): string | undefined {
    return this.convert('priority', ['priority'], 'priority', readPriority);
  }

  date(name: 'created' | 'updated', target: string = name): string | undefined {
    const aliases = findRecordField(this.record.kind, name)?.aliases ?? [];
    return this.convert(target, [name, ...aliases, `${name}_at`], 'date', readDateTime);
  }

  /** The fields that every ALP object has, but for its name, priority, description and time of creation. */
  common(...moreTags: string[]): Lines {
    const tags = this.list('tags', 'tags', 'labels', 'keywords');
    // One text such as `api, auth` stands for a list.
    const split = tags.length === 1 ? tags.flatMap((tag) => tag.split(',').map((one) => one.trim())) : tags;
    return [
      ...bare('updated', this.date('updated')),
      ...text('version', this.take('version')?.text),
      ...textList('tags', [...split, ...this.list('tags', ...moreTags)]),
    ];
  }

  /** The record's text without the `moved` spans. Fields that are prose go above it, those in `labelled` with their keys. */
  prose(moved: readonly Span[] = [], labelled: readonly string[] = []): string {
    const fields = this.takeAll('description', 'summary', ...labelled).map((entry) => {
      const { key, name, items } = entry;
      if (name !== 'description') this.note('moved', `${quote(key)} went into the text.`);
      const value = items.length > 1 ? items.map((item) => `- ${item}`).join('\n') : entry.text;
      if (!labelled.includes(name)) return value;
      return `${key.charAt(0).toUpperCase()}${key.slice(1)}:${items.length > 1 ? '\n' : ' '}${value}`;
    });
    return joinParagraphs([
      ...fields,
      readText(this.record, this.titleLine ? [this.titleLine, ...moved] : moved),
    ]);
  }

  /** Writes as comments all that the block of this type does not hold. Call it after every field is taken. */
  finish(type: string): Lines {
    for (const entry of this.#entries) {
      if (this.#taken.has(entry)) continue;
      const isNamesake = CORE_TYPES.get(type)?.fields.has(entry.name);
      const unlike = 'ALP’s field of that name has a meaning that Aegis does not give it';
      this.keep(entry, isNamesake ? unlike : `ALP’s ${quote(`@${type}`)} has no field for it`);
    }
    const kept = new Map(
      this.#entries.filter((entry) => this.#kept.has(entry)).map(({ key, text }) => [key, `${key}: ${text}`]),
    );
    const last: string[] = [];
    for (const { field, comments } of listYamlComments(this.record)) {
      if (field) kept.set(field.key, [`${field.key}:`, field.text, ...comments].filter(Boolean).join(' '));
      else last.push(...comments);
      const place = field ? `the field ${quote(field.key)}` : 'no field';
      for (const one of comments)
        this.note('commented', `${quote(one)} is a YAML comment, and stays with ${place}.`);
    }
    const lines = [...kept.values(), ...this.unread, ...last];
    return lines.flatMap((line) => comment('Aegis', line));
  }
}

function readFilled(typed: string, name: string, read: Read): string | undefined {
  const text = blankStruckText(typed).trim();
  return isUnfilled(text) ? undefined : read(text, name);
}

/** Says why a reference leads to no object, if it does not. */
export function explainUnresolved({ text, paths, object }: Target): string | undefined {
  if (object) return undefined;
  if (paths.length === 0) return `${quote(text)} is no record of this tree`;
  return `${quote(text)} ${paths.length > 1 ? 'fits several files' : 'is a file that is not converted'}`;
}
