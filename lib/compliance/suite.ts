import { cached, compareText, getOwn, isJsonObject, type Json, type JsonObject, setOwn } from '../core';

export type CaseFiles = Readonly<Record<string, string | Uint8Array>>;

/** An error as a baseline expects it or a parser reported it. Whatever is left out is not known. */
export interface ErrorDetails {
  category?: string;
  /** Only a folder case names the file. */
  file?: string;
  line?: number;
  column?: number;
  code?: string;
}

interface CaseBase {
  /** Such as `valid/01-minimal`. */
  name: string;
  /** What the parser is given, from the top of the suite: a file or a folder. */
  path: string;
  /** A file case's one file by its name, or a folder case's files by their paths in it. */
  files: CaseFiles;
  area?: string;
  /** The part of the specification behind it. */
  spec?: string;
  /** Whether the case rests on our own ruling, where the specification is silent or contradicts itself. */
  ruling: boolean;
  /** The id of that ruling's heading in the reference. */
  rulingAnchor?: string;
}

export type Case = CaseBase &
  ({ kind: 'valid'; expected?: Json } | { kind: 'invalid'; expected?: ErrorDetails });

export interface Filter {
  /** A case must have one of these in its name. */
  names?: readonly string[];
  /** A case must be in one of these areas, or expect one of these error categories. */
  categories?: readonly string[];
  rulings?: boolean;
}

export class SuiteError extends Error {}

/** Reads what `packSuite` wrote: each file as text, or as a list of bytes when it is not UTF-8. */
export function unpackSuite(packed: Record<string, string | number[]>): CaseFiles {
  const unpack = (content: string | number[]) =>
    Array.isArray(content) ? Uint8Array.from(content) : content;
  return Object.fromEntries(Object.entries(packed).map(([path, content]) => [path, unpack(content)]));
}

/** The cases among a suite's files, valid ones first and then by number. Throws a `SuiteError` for a baseline that cannot be used. */
export function readSuite(suite: CaseFiles): Case[] {
  const filesByCase = new Map<string, Record<string, string | Uint8Array>>();
  for (const [path, content] of Object.entries(suite)) {
    const [, kind, entry = '', inner] = /^(valid|invalid)\/([^./][^/]*)(?:\/(.+))?$/s.exec(path) ?? [];
    if (kind === undefined || (inner === undefined && !entry.endsWith('.alp'))) continue;
    const files = cached(filesByCase, `${kind}/${entry}`, () => ({}));
    setOwn(files, inner ?? entry, content);
  }

  const index = readObject(suite, 'cases.json') ?? {};
  const cases = [...filesByCase].map(([path, files]): Case => {
    const name = path.replace(/\.alp$/, '');
    const base = { name, path, files, ...readNotes(getOwn(index, name)) };
    return path.startsWith('valid/')
      ? { ...base, kind: 'valid', expected: readJson(suite, `${name}.json`) }
      : { ...base, kind: 'invalid', expected: readExpectedError(suite, `${name}.json`) };
  });
  return cases.sort((a, b) => compareText(b.kind, a.kind) || compareText(sortKey(a), sortKey(b)));
}

export function isFileCase({ path }: Case): boolean {
  return path.endsWith('.alp');
}

/** Puts `99-a` before `100-b`. */
function sortKey({ name }: Case): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

export function filterCases(
  cases: readonly Case[],
  { names = [], categories = [], rulings = true }: Filter,
): Case[] {
  const wanted = new Set(categories.map((category) => category.toLowerCase()));
  return cases.filter(
    (item) =>
      (rulings || !item.ruling) &&
      (names.length === 0 || names.some((name) => item.path.includes(name))) &&
      (wanted.size === 0 || listCaseCategories(item).some((category) => wanted.has(category.toLowerCase()))),
  );
}

export function listCaseCategories(item: Case): string[] {
  return [item.area, item.kind === 'invalid' ? item.expected?.category : undefined].filter(
    (category) => category !== undefined,
  );
}

function readNotes(notes: Json | undefined): Pick<Case, 'area' | 'spec' | 'ruling' | 'rulingAnchor'> {
  const { area, spec, ruling }: JsonObject = isJsonObject(notes) ? notes : {};
  return {
    area: typeof area === 'string' ? area : undefined,
    spec: typeof spec === 'string' ? spec : undefined,
    ruling: Boolean(ruling),
    rulingAnchor: typeof ruling === 'string' ? ruling : undefined,
  };
}

function readExpectedError(suite: CaseFiles, path: string): ErrorDetails | undefined {
  const baseline = readObject(suite, path);
  if (!baseline) return undefined;
  const facts: ErrorDetails = {};
  for (const key of ['category', 'file', 'code'] as const) {
    const value = baseline[key];
    if (typeof value === 'string') facts[key] = value;
    else if (value != null) throw new SuiteError(`${path}: "${key}" must be text.`);
  }
  for (const key of ['line', 'column'] as const) {
    const value = baseline[key];
    if (typeof value === 'number') facts[key] = value;
    else if (value != null) throw new SuiteError(`${path}: "${key}" must be a number.`);
  }
  return facts;
}

function readObject(suite: CaseFiles, path: string): JsonObject | undefined {
  const value = readJson(suite, path);
  if (value === undefined || isJsonObject(value)) return value;
  throw new SuiteError(`${path} must hold a JSON object.`);
}

function readJson(suite: CaseFiles, path: string): Json | undefined {
  const content = getOwn(suite, path);
  if (content === undefined) return undefined;
  try {
    return JSON.parse(typeof content === 'string' ? content : new TextDecoder().decode(content));
  } catch (error) {
    throw new SuiteError(`${path} is not JSON: ${String(error)}`);
  }
}
