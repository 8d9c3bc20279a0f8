import type { Model } from '../alp/model';
import { locate } from '../alp/objects/locate';
import { toSourceLocation } from '../analysis';
import {
  count,
  type Diagnostic,
  type Files,
  isPortableCode,
  type Json,
  type Location,
  TextFile,
  truncate,
  tryParseJson,
} from '../core';
import { describeMismatch, maskMessage, withoutPosition } from './cause';
import { type Difference, diffObjects, type Mismatch, toDifference } from './diff';
import { isForParser } from './fixture';
import { judgeAbnormalExit, sameFile } from './judge';
import { getErrorReport, listErrors, type Outcome, type Results } from './protocol';
import { readError, readErrorMessage } from './read-error';
import type { CaseFiles } from './suite';

/** Another parser, ready to be given a tree. */
export type Parse = (files: Files) => Promise<Outcome>;

/** Our side of a comparison. */
export interface Reading {
  files: CaseFiles;
  analysis: Results & { model: Model };
}

export interface CompareOptions {
  /** Ignores numbers and Booleans that were read as text. */
  loose?: boolean;
  /** Counts it as a disagreement when both reject, with another category or line. */
  sameError?: boolean;
}

export interface Side {
  /** `fails` is a crash, a hang, or output that cannot be read. */
  verdict: 'accepts' | 'rejects' | 'fails';
  /** Such as `3 objects`, or the error's message. */
  detail: string;
  location?: Location;
}

export interface Disagreement {
  kind: 'failure' | 'rejected' | 'accepted' | 'error' | 'field' | 'order';
  /** What the other parser does, such as `rejects valid input` or `a number is read as text`. */
  summary: string;
  /** The same for every input that shows the same fault, as far as the output can tell. */
  cause: string;
  /** Stays the same while other lines are removed, and tells this disagreement from others of its cause. */
  identity: string;
  /** For a field: `expected` is our value, and `actual` the other parser's. */
  difference?: Difference;
  /** For the order: two objects, of which the other parser gives `early` first, and we give `late` first. */
  order?: { early: string; late: string };
  location?: Location;
}

export interface Comparison {
  ours: Side;
  theirs: Side;
  /** In source order. Empty when the parsers agree. */
  disagreements: Disagreement[];
  /** Whether there are more than `MAX_DISAGREEMENTS`. */
  hasMore: boolean;
  /** How the errors differ, when both reject. It is one of `disagreements` only under `sameError`. */
  errorDifference?: string;
}

export const MAX_DISAGREEMENTS = 1_000;
const MAX_MESSAGE_LENGTH = 300;
/** JavaScript's own errors, which a parser module throws only by accident. */
const ACCIDENT = /^(Type|Range|Reference|Internal)Error\b/;

/** Compares what another parser did with a tree against our reading of it. */
export function compareOutcome(reading: Reading, outcome: Outcome, options: CompareOptions = {}): Comparison {
  const errors = listAlpErrors(reading.analysis);
  const [error] = errors;
  const ours: Side = error
    ? { verdict: 'rejects', detail: `${error.category}: ${error.message}`, location: getLocation(error) }
    : { verdict: 'accepts', detail: count(reading.analysis.objects.length, 'object') };
  const conclude = (theirs: Side, ...disagreements: Disagreement[]): Comparison => ({
    ours,
    theirs,
    disagreements: disagreements.slice(0, MAX_DISAGREEMENTS),
    hasMore: disagreements.length > MAX_DISAGREEMENTS,
  });
  const message = readErrorMessage(outcome.exitCode === null ? outcome.stderr : getErrorReport(outcome));
  const blame = (kind: Disagreement['kind'], summary: string, said: string): Disagreement => ({
    kind,
    summary,
    cause: [summary, maskMessage(said, reading.files)].filter(Boolean).join(': '),
    identity: `${summary}: ${withoutPosition(said)}`,
  });

  const failure = judgeAbnormalExit(outcome)?.failure;
  if (failure || (outcome.exitCode !== 0 && ACCIDENT.test(message))) {
    const summary = failure?.message ?? 'crashed';
    const said = failure && failure.fault !== 'crash' ? '' : message;
    const detail = truncate([summary, said].filter(Boolean).join(': '), MAX_MESSAGE_LENGTH);
    return conclude({ verdict: 'fails', detail }, blame('failure', summary, said));
  }

  if (outcome.exitCode !== 0) {
    const { category, location } = locateError(reading, outcome);
    const detail = truncate(message, MAX_MESSAGE_LENGTH) || 'no message';
    const theirs: Side = { verdict: 'rejects', detail, location };
    if (!error) return conclude(theirs, { ...blame('rejected', 'rejects valid input', message), location });
    const summary = describeOtherError(errors, category, location);
    if (summary === undefined) return conclude(theirs);
    const found = {
      ...blame('error', summary, ''),
      identity: `${summary}: ${error.code}`,
      location: ours.location,
    };
    return { ...conclude(theirs, ...(options.sameError ? [found] : [])), errorDifference: summary };
  }

  const objects = tryParseJson(outcome.stdout.trim());
  const detail = Array.isArray(objects) ? count(objects.length, 'object') : 'no list of objects';
  if (error) {
    const cause = `accepts invalid input: ${error.code}`;
    const found = { summary: 'accepts invalid input', cause, identity: cause, location: ours.location };
    return conclude({ verdict: 'accepts', detail }, { kind: 'accepted', ...found });
  }
  if (objects === undefined) {
    const summary = 'accepted the input, but printed no JSON';
    return conclude({ verdict: 'fails', detail: summary }, blame('failure', summary, ''));
  }
  return conclude({ verdict: 'accepts', detail }, ...compareObjects(reading, objects, options.loose));
}

/** Our errors that another ALP parser could know of. */
export function listAlpErrors(analysis: Pick<Results, 'diagnostics'>): Diagnostic[] {
  return listErrors(analysis).filter(({ file, code }) => !isPortableCode(code) && isForParser(file));
}

function getLocation({ file, line, column, endLine, endColumn }: Location): Location {
  return { file, line, column, endLine, endColumn };
}

function locateError({ files }: Reading, outcome: Outcome): { category?: string; location?: Location } {
  const { category, file, line, column } = readError(getErrorReport(outcome), '');
  const paths = Object.keys(files).filter((path) => path.endsWith('.alp'));
  const named =
    file === undefined || paths.length === 1 ? paths : paths.filter((path) => sameFile(path, file));
  const path = named.find((other) => other === file) ?? (named.length === 1 ? named[0] : undefined);
  if (path === undefined || line === undefined) return { category };
  const { lines } = new TextFile(path, files[path] ?? '');
  if (line < 1 || line > lines.lineCount) return { category };
  // The place runs from the column, or else from the line's first word, to the line's end.
  const { start, end } = lines.lineSpan(line);
  const from = column ?? lines.text.slice(start, end).search(/\S/) + 1;
  const range = lines.range({ start: lines.offset({ line, column: Math.max(from, 1) }), end });
  return { category, location: { file: path, ...range } };
}

/** A parser may stop at any of the errors, so its own is compared with each of ours. */
function describeOtherError(
  errors: readonly Diagnostic[],
  category: string | undefined,
  location: Location | undefined,
): string | undefined {
  const there = errors.filter(
    ({ file, line }) => !location || (file === location.file && line === location.line),
  );
  if (there.length === 0) return 'reports the error on another line';
  if (category === undefined) return 'names no error category';
  if (there.every((error) => error.category !== category))
    return `reports ${category} for ${there[0]?.category}`;
  return location ? undefined : 'does not say where the error is';
}

function compareObjects({ analysis }: Reading, objects: Json, loose?: boolean): Disagreement[] {
  const { model } = analysis;
  const sources = new Map(model.objects.map((object) => [object.data, object]));
  const findSource = ([index, ...steps]: Mismatch['steps']): Location | undefined => {
    const data = typeof index === 'number' ? analysis.objects[index] : undefined;
    const object = data && sources.get(data);
    const file = object && model.files.get(object.file);
    return file && toSourceLocation(file, locate(object, ...steps));
  };

  const { mismatches, order } = diffObjects(analysis.objects, objects, loose);
  const found: Disagreement[] = [];
  for (const mismatch of mismatches) {
    const cause = describeMismatch(mismatch);
    const keys = mismatch.steps.filter((step) => typeof step === 'string');
    const size = found.push({
      kind: 'field',
      summary: cause,
      cause,
      identity: `${cause}: ${keys.join('.')}`,
      difference: toDifference(mismatch),
      location: findSource(mismatch.steps),
    });
    if (size > MAX_DISAGREEMENTS) break;
  }
  if (order) {
    const cause = 'the objects are in another order';
    const summary = `gives ${order.early} before ${order.late}`;
    found.push({
      kind: 'order',
      summary,
      cause,
      identity: cause,
      order,
      location: findSource([order.index]),
    });
  }
  return found;
}
