import type { Range, Severity } from '../../lib/core';
import type { ExampleFilter } from '../../lib/examples';
import type { Inputs } from '../../lib/share';
import type { Theme } from '../_ui/theme';

// The messages between embed.js and its frames. Either may be cached from an earlier release, so only add to them.

export const OPTION_NAMES = [
  'pane',
  'file',
  'profile',
  'readonly',
  'theme',
  'height',
  'link',
  'workflow',
  'task',
  'fail',
] as const;

export const HEIGHT_LIMITS = { min: 120, max: 10_000 };

/** The options as the author wrote them, in attributes or in the frame's query string. */
export type WrittenOptions = { [name in (typeof OPTION_NAMES)[number]]?: string };

export interface WrittenExample {
  files: { path: string | undefined; text: string }[];
  options: WrittenOptions;
  /** Set when the files are checked as an example, and not as a whole tree. */
  filter?: ExampleFilter;
  now?: string;
  inputs?: Inputs;
  /** The line of the open file at which the page's code block starts. */
  line?: number;
}

/** embed.js sends this when the frame is ready, and after each change. A plain iframe gets no `example`. */
export interface HostMessage {
  type: 'alp-playground:host';
  theme: Theme;
  example?: WrittenExample;
  /** Set in a frame that the Edit button opened. It goes up each time that the editor is to take the focus. */
  focusCount?: number;
}

export type FrameMessage =
  | { type: 'alp-playground:ready' }
  | { type: 'alp-playground:height'; height: number }
  | { type: 'alp-playground:refused'; reason: string }
  | { type: 'alp-playground:close'; isEdited: boolean };

/** A code block, which has one file and `info`, or an `<alp-playground>`, which has no `info`. */
export interface PageExample extends WrittenExample {
  /** The fence's language and options, as far as the markup kept them. It is empty if the language was lost. */
  info?: string;
}

export interface PageProblem {
  /** `option` is a mistake in the example's options, which the live example does not count. */
  severity: Severity | 'option';
  message: string;
  code?: string;
  /** Set where the example has several files. */
  path?: string;
  /** The index of the `<pre>` that shows the problem's place, if one does. */
  block?: number;
  range?: Range;
}

export interface CheckResult {
  /** What the frame opens. An example whose options cannot be used has none. */
  example?: WrittenExample;
  problems: PageProblem[];
}

/** embed.js sends this to the hidden frame that checks a page's examples. */
export interface CheckRequest {
  type: 'alp-playground:check';
  id: number;
  examples: PageExample[];
}

export type CheckerMessage =
  | { type: 'alp-playground:ready' }
  /** A result is undefined for a block that is to be left alone. */
  | { type: 'alp-playground:checked'; id: number; results: (CheckResult | undefined)[] };

/** Whether an element's files ask, by a first line `// example:`, to be checked as an example. */
export function hasOptionsComment({ files, options }: WrittenExample): boolean {
  return !options.link && files.some(({ text }) => /^[ \t]*\/\/\s*example:/.test(text));
}

/** The pixels that the option `height` gives. Undefined for `auto`, and for a wrong value. */
export function readHeight(written = ''): number | undefined {
  const height = Number(/^(\d+)(?:px)?$/.exec(written)?.[1]);
  return height >= HEIGHT_LIMITS.min && height <= HEIGHT_LIMITS.max ? height : undefined;
}

export function readWrittenOptions(read: (name: string) => string | null | undefined): WrittenOptions {
  const options: WrittenOptions = {};
  for (const name of OPTION_NAMES) {
    const value = read(name);
    if (value != null) options[name] = value;
  }
  return options;
}
