import {
  count,
  type Files,
  inMebibytes,
  LIMITS,
  normalizePath,
  PROFILES,
  type Profile,
  quote,
  quoteAll,
  type Range,
  utf8Length,
} from '../core';
import { LinkError } from './link-error';

/** What another parser did with a link's files. All of it is untrusted text. */
export interface Observed {
  name: string;
  /** The exit status; null when the parser did not exit by itself. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export const MAX_OBSERVED = 20;

/**
 * What is typed or chosen in the panes, under names that start with the pane's, such as `try.expression`.
 * A list holds choices among the things in the tree, which may quote its files. Anything else is text.
 */
export type Inputs = Readonly<Record<string, string | readonly string[]>>;

export interface LinkState {
  files: Files;
  /** The open file. */
  active?: string;
  /** Any text: a later release may have panes that this one lacks. */
  pane?: string;
  profile?: Profile;
  env?: Readonly<Record<string, string>>;
  now?: string;
  /** In the open file. */
  selection?: Range;
  /** The release that made the link. */
  version?: string;
  /** What other parsers did with exactly these files. */
  observed?: readonly Observed[];
  inputs?: Inputs;
}

/**
 * Validates a state and keeps its known keys. A bad key that affects the results throws.
 * A bad key that affects only the view is dropped, so that the files still open.
 */
export function readLinkState(value: unknown): LinkState {
  if (!isRecord(value)) throw malformed('it holds no files');
  const { files, active, pane, profile, env, now, selection, version, observed, inputs } = value;
  if (!isTextRecord(files)) throw malformed('`files` must map paths to text');
  checkSize(files);
  checkPaths(Object.keys(files));

  const state: LinkState = { files };
  if (typeof active === 'string' && Object.hasOwn(files, active)) state.active = active;
  if (typeof pane === 'string') state.pane = pane;
  const knownProfile = PROFILES.find((name) => name === profile);
  if (knownProfile) state.profile = knownProfile;
  else if (profile != null) throw malformed(`\`profile\` must be ${quoteAll(PROFILES, 'or')}`);
  if (isTextRecord(env)) state.env = env;
  else if (env != null) throw malformed('`env` must map names to text');
  if (typeof now === 'string') state.now = now;
  else if (now != null) throw malformed('`now` must be text');
  const range = readRange(selection);
  if (range) state.selection = range;
  if (typeof version === 'string') state.version = version;
  const recordings = Array.isArray(observed) ? observed.flatMap(readObserved).slice(0, MAX_OBSERVED) : [];
  if (recordings.length > 0) state.observed = recordings;
  const entered = Object.entries(isRecord(inputs) ? inputs : {}).filter(isInput);
  if (entered.length > 0) state.inputs = Object.fromEntries(entered);
  return state;
}

function isInput(entry: [string, unknown]): entry is [string, Inputs[string]] {
  return [entry[1]].flat().every((item) => typeof item === 'string');
}

function readObserved(value: unknown): Observed[] {
  const { name, status, stdout = '', stderr = '' } = isRecord(value) ? value : {};
  const isStatus = status === null || (typeof status === 'number' && Number.isSafeInteger(status));
  return typeof name === 'string' && isStatus && typeof stdout === 'string' && typeof stderr === 'string'
    ? [{ name, status, stdout, stderr }]
    : [];
}

export function tooLarge(found: string): LinkError {
  const limit = `${inMebibytes(LIMITS.linkText)} of text in ${count(LIMITS.treeFiles, 'file')}`;
  return new LinkError('too-large', `The link is too large: it holds ${found}, and the limit is ${limit}.`);
}

export function malformed(problem: string): LinkError {
  return new LinkError('malformed', `The link's content is not valid: ${problem}.`);
}

function checkSize(files: Files): void {
  const texts = Object.values(files);
  if (texts.length > LIMITS.treeFiles) throw tooLarge(count(texts.length, 'file'));
  const size = texts.reduce((sum, text) => sum + utf8Length(text), 0);
  if (size > LIMITS.linkText) throw tooLarge(inMebibytes(size));
}

function checkPaths(paths: readonly string[]): void {
  for (const path of paths) {
    if (path === '' || path.includes('\0') || normalizePath(path) !== path) {
      throw malformed(`${quote(path)} is not a plain path inside the tree`);
    }
  }
  // With a final `/`, a path sorts just before whatever lies inside it.
  const sorted = paths.map((path) => `${path}/`).sort();
  for (const [index, path] of sorted.entries()) {
    if (sorted[index + 1]?.startsWith(path)) {
      throw malformed(`${quote(path.slice(0, -1))} is both a file and a folder`);
    }
  }
}

function readRange(value: unknown): Range | undefined {
  if (!isRecord(value)) return undefined;
  const { line, column, endLine, endColumn } = value;
  return isOrdinal(line) && isOrdinal(column) && isOrdinal(endLine) && isOrdinal(endColumn)
    ? { line, column, endLine, endColumn }
    : undefined;
}

function isOrdinal(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 1;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTextRecord(value: unknown): value is Record<string, string> {
  return isRecord(value) && Object.values(value).every((item) => typeof item === 'string');
}
