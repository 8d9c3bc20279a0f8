import { type Files, normalizePath, PROFILES, quote, quoteAll, setOwn } from '../../lib/core';
import { buildRunInputs, DEFAULT_NOW, type ExampleFilter } from '../../lib/examples';
import { decodeLink, LinkError, type LinkState, readLinkState } from '../../lib/share';
import type { Theme } from '../_ui/theme';
import { HEIGHT_LIMITS, readHeight, type WrittenExample } from './protocol';

/** The `pane` that leaves only the problems in view. */
export const NO_PANE = 'problems';
/** The ids of the registry of panes, which the checker cannot import without React. A test keeps the two equal. */
export const PANE_IDS = ['ast', 'objects', 'graph', 'run', 'try', 'board', 'compare'];

export interface Example {
  tree: LinkState;
  filter: ExampleFilter | undefined;
  /** The line of the open file at which the page's code block starts, if that is known. */
  line: number | undefined;
  readOnly: boolean;
  /** Undefined to follow the page. */
  theme: Theme | undefined;
  /** Undefined to fit the content. */
  height: number | undefined;
}

class MarkupError extends Error {}

/** Parses an author's markup or address into an example, or gives the reason why it is invalid. */
export function parseExample(written: WrittenExample): Example | { reason: string } {
  try {
    return buildExample(written);
  } catch (error) {
    if (error instanceof MarkupError || error instanceof LinkError) return { reason: error.message };
    throw error;
  }
}

function buildExample({ files, options, filter, now, inputs, line }: WrittenExample): Example {
  const base = options.link ? decodeLink(options.link) : readLinkState({ files: buildFiles(files) });
  const paths = Object.keys(base.files);
  if (paths.length === 0) {
    throw new MarkupError('The example has no files. Give it a `<pre>`, or a link that starts with `#v1/`.');
  }
  const active = options.file
    ? normalizePath(options.file)
    : (base.active ?? (options.link ? undefined : paths[0]));
  if (options.file && !paths.some((path) => path === active)) {
    throw new MarkupError(`The option \`file\` names ${quote(options.file)}, which is not among the files.`);
  }
  const theme = parseChoice('theme', options.theme, ['light', 'dark', 'auto']);
  const readonly = parseChoice('readonly', options.readonly, ['true', 'false', 'readonly']);
  const pane = parseChoice('pane', options.pane, [NO_PANE, ...PANE_IDS]);
  const profile = parseChoice('profile', options.profile, PROFILES) ?? base.profile;
  const selection = active === base.active ? base.selection : undefined;
  const fail = options.fail?.split('\n').flatMap((entry) => entry.trim() || []);
  const run = buildRunInputs({ ...options, fail }) ?? inputs;
  return {
    tree: {
      ...base,
      active,
      selection,
      ...(run && { inputs: { ...base.inputs, ...run } }),
      pane: pane ?? (run && 'run') ?? base.pane ?? (base.observed ? 'compare' : NO_PANE),
      profile,
      now: now ?? base.now ?? (filter && DEFAULT_NOW),
    },
    filter,
    line: line ?? selection?.line,
    readOnly: options.readonly !== undefined && readonly !== 'false',
    theme: theme === 'auto' ? undefined : theme,
    height: parseHeight(options.height),
  };
}

function buildFiles(written: WrittenExample['files']): Files {
  const files: Record<string, string> = {};
  let unnamed = 0;
  for (const { path: name, text } of written) {
    const path =
      name === undefined ? `example${++unnamed > 1 ? `-${unnamed}` : ''}.alp` : normalizePath(name);
    if (!path) throw new MarkupError(`${quote(name ?? '')} is not a path inside the tree.`);
    if (Object.hasOwn(files, path)) throw new MarkupError(`Two files are named ${quote(path)}.`);
    setOwn(files, path, text);
  }
  return files;
}

function parseChoice<const Value extends string>(
  name: string,
  written: string | undefined,
  values: readonly Value[],
) {
  const value = values.find((value) => value === written);
  if (value || !written) return value;
  throw new MarkupError(
    `The option \`${name}\` is ${quote(written)}, but must be ${quoteAll(values, 'or')}.`,
  );
}

function parseHeight(written: string | undefined): number | undefined {
  if (!written || written === 'auto') return undefined;
  const height = readHeight(written);
  if (height) return height;
  throw new MarkupError(
    `The option \`height\` is ${quote(written)}, but must be \`auto\` or from ${HEIGHT_LIMITS.min} to ${HEIGHT_LIMITS.max} pixels.`,
  );
}
