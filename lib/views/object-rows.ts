import type { AlpObject, Model, RemovedBlock } from '../alp/model';
import { type Location, memoized, type Position, partitionPoint, quote, type Span, touches } from '../core';
import { getWrittenId } from './ast/labels';
import { countLines, type JsonContainer, JsonLines, TOP_LEVEL } from './rows/json-lines';
import { type JsonRow, type JsonRows, jsonText } from './rows/json-rows';
import { quoteForRow } from './rows/quote';
import { type RowRange, take } from './rows/row-window';

export interface ObjectsQuery extends RowRange {
  /** One file's objects; the whole tree's when left out. */
  file?: string;
  reveal?: Position & { file: string };
}

export interface ObjectRows extends JsonRows {
  counts: { objects: number; generated: number; removed: number };
}

type Entry = AlpObject | RemovedBlock;

interface Listing {
  file: string | undefined;
  entries: Entry[];
  /** The row of each entry, and then that of the closing bracket. */
  starts: number[];
  counts: ObjectRows['counts'];
  json: JsonLines;
  /** The nested objects. */
  byData: Map<object, AlpObject>;
}

const listings = new WeakMap<Model, Listing>();
/** An object keeps its `data` until an edit touches its block. */
const measureData = memoized((data: object) => ({ lines: countLines(data) }));

export function objectsText(model: Model, file?: string): string {
  return jsonText(inFile(model.objects, file).flatMap((object) => (object.parent ? [] : [object.data])));
}

/** Returns a range of rows of the objects' JSON, with a row wherever `!if` removed a block. */
export function objectRows(model: Model, query: ObjectsQuery): ObjectRows {
  const known = listings.get(model);
  const listing = known && known.file === query.file ? known : buildListing(model, query.file);
  listings.set(model, listing);
  const { entries, starts, counts } = listing;

  const { reveal } = query;
  const offset = reveal && model.files.get(reveal.file)?.lines.offset(reveal);
  const isAtCursor = (entry: Entry): boolean =>
    offset !== undefined && entry.file === reveal?.file && touches(getEntrySpan(entry), offset);
  return {
    total: entries.length === 0 ? 0 : (starts.at(-1) ?? 0) + 1,
    first: query.first,
    rows: entries.length === 0 ? [] : take(rowsFrom(model, listing, query.first), query.count),
    revealed: starts[entries.findIndex(isAtCursor)],
    counts,
  };
}

function buildListing(model: Model, file: string | undefined): Listing {
  const all = inFile(model.objects, file);
  const objects = all.filter((object) => !object.parent);
  const removed = inFile(model.removed, file);
  const entries: Entry[] = [...objects, ...removed];
  if (removed.length > 0) {
    const order = new Map([...model.files.keys()].map((path, index) => [path, index]));
    const rank = (entry: Entry): number => order.get(entry.file) ?? 0;
    entries.sort((a, b) => rank(a) - rank(b) || getEntrySpan(a).start - getEntrySpan(b).start);
  }
  const starts = [1];
  for (const entry of entries)
    starts.push((starts.at(-1) ?? 0) + ('data' in entry ? measureData(entry.data).lines : 1));
  const generated = objects.filter((object) => object.generated).length;
  const counts = { objects: objects.length, generated, removed: removed.length };
  const byData = new Map(all.filter((object) => object.parent).map((object) => [object.data, object]));
  return { file, entries, starts, counts, json: new JsonLines(), byData };
}

function* rowsFrom(
  model: Model,
  { entries, starts, json, byData }: Listing,
  first: number,
): Generator<JsonRow> {
  const locate = (file: string, span: Span): Location | undefined => {
    const range = model.files.get(file)?.lines.range(span);
    return range && { file, ...range };
  };
  const findOwner = (holder: JsonContainer | undefined): AlpObject | undefined =>
    holder && (byData.get(holder.value) ?? findOwner(holder.parent));
  const lastObject = entries.findLastIndex((entry) => 'data' in entry);

  if (first === 0) yield { ...TOP_LEVEL, type: 'bracket', text: '[' };
  const from = partitionPoint(entries.length, (index) => (starts[index + 1] ?? 0) <= first);
  for (let index = from, entry = entries[index]; entry; entry = entries[++index]) {
    if (!('data' in entry)) {
      const source = locate(entry.file, entry.node);
      yield { ...TOP_LEVEL, depth: 1, type: 'removed', text: describeRemoved(entry), source, heads: true };
      continue;
    }
    const place = { ...TOP_LEVEL, depth: 1, comma: index < lastObject };
    for (const { line, holder, opens } of json.from(entry.data, first - (starts[index] ?? 0), place)) {
      const owner = findOwner(holder) ?? entry;
      const heads = opens && holder?.value === owner.data;
      const generatedFor = heads && owner.generated ? quote(owner.generated.item) : undefined;
      yield { ...line, source: locate(owner.file, owner.node), heads, generatedFor };
    }
  }
  if (first <= (starts.at(-1) ?? 0)) yield { ...TOP_LEVEL, type: 'bracket', text: ']' };
}

function describeRemoved({ node, by }: RemovedBlock): string {
  const block = `@${node.type} ${getWrittenId(node)}`.trimEnd();
  return `${block} · !if ${quoteForRow(by.value?.value ?? '')}`;
}

function getEntrySpan(entry: Entry): Span {
  return 'data' in entry ? (entry.generated?.macro ?? entry.node) : entry;
}

function inFile<Item extends { file: string }>(
  items: readonly Item[],
  file: string | undefined,
): readonly Item[] {
  return file === undefined ? items : items.filter((item) => item.file === file);
}
