import { type Files, normalizePath, quote, quoteAll, setOwn } from '../../lib/core';
import { decodeLink, LinkError, type LinkState, readLinkState } from '../../lib/share';
import { INSPECTOR_PANES } from '../_playground/panes/registry';
import type { Theme } from '../_ui/theme';
import type { WrittenExample } from './protocol';

/** The `pane` that leaves only the problems in view. */
export const NO_PANE = 'problems';
export const HEIGHTS = { least: 120, most: 10_000 };

export interface Example {
  tree: LinkState;
  readOnly: boolean;
  /** Undefined to follow the page. */
  theme: Theme | undefined;
  /** Undefined to fit the content. */
  height: number | undefined;
}

class MarkupError extends Error {}

/** Parses an author's markup or address into an example, or gives the reason why it is invalid. */
export function interpret(written: WrittenExample): Example | { reason: string } {
  try {
    return exampleOf(written);
  } catch (error) {
    if (error instanceof MarkupError || error instanceof LinkError) return { reason: error.message };
    throw error;
  }
}

function exampleOf({ files, options }: WrittenExample): Example {
  const base = options.link ? decodeLink(options.link) : readLinkState({ files: treeOf(files) });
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
  const theme = oneOf('theme', options.theme, ['light', 'dark', 'auto']);
  const readonly = oneOf('readonly', options.readonly, ['true', 'false', 'readonly']);
  return {
    tree: {
      ...base,
      active,
      selection: active === base.active ? base.selection : undefined,
      pane:
        oneOf('pane', options.pane, [NO_PANE, ...INSPECTOR_PANES.map(({ id }) => id)]) ??
        base.pane ??
        NO_PANE,
      profile: oneOf('profile', options.profile, ['default', 'strict']) ?? base.profile,
    },
    readOnly: options.readonly !== undefined && readonly !== 'false',
    theme: theme === 'auto' ? undefined : theme,
    height: heightOf(options.height),
  };
}

function treeOf(written: WrittenExample['files']): Files {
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

function oneOf<const Value extends string>(name: string, written: string | undefined, values: Value[]) {
  const value = values.find((value) => value === written);
  if (value || !written) return value;
  throw new MarkupError(
    `The option \`${name}\` is ${quote(written)}, but must be ${quoteAll(values, 'or')}.`,
  );
}

function heightOf(written: string | undefined): number | undefined {
  if (!written || written === 'auto') return undefined;
  const height = Number(/^(\d+)(?:px)?$/.exec(written)?.[1]);
  if (height >= HEIGHTS.least && height <= HEIGHTS.most) return height;
  throw new MarkupError(
    `The option \`height\` is ${quote(written)}, but must be \`auto\` or from ${HEIGHTS.least} to ${HEIGHTS.most} pixels.`,
  );
}
