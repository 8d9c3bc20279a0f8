import { CORE_TYPES } from '../alp';
import {
  CATALOGUE,
  type Code,
  didYouMean,
  nearest,
  normalizePath,
  PROFILES,
  type Profile,
  parseInstant,
  quote,
  quoteAll,
  SEVERITIES,
  type Severity,
} from '../core';

export interface ExampleOptions {
  /** The problems that the example is meant to give. */
  expected: { severity: Severity; code: Code }[];
  allow: Code[];
  within?: string;
  group?: string;
  file?: string;
  profile?: Profile;
  pane?: string;
  now?: string;
  /** What the Run pane plays, and what fails in it. */
  workflow?: string;
  task?: string;
  fail?: string[];
  /** Of a group's files, this one is shown first. */
  open?: boolean;
  /** Checked as `check` would: by itself, and with nothing hidden. */
  complete?: boolean;
  static?: boolean;
}

/** A mistake in an example's options. */
export interface OptionFault {
  message: string;
  /** The word as it was written, and where it starts in the text. */
  word: string;
  offset: number;
}

const FLAGS = ['open', 'complete', 'static'] as const;
const SETTINGS = [
  ...SEVERITIES,
  'allow',
  'within',
  'group',
  'file',
  'profile',
  'pane',
  'now',
  'workflow',
  'task',
  'fail',
] as const;
const NAMES = [...SETTINGS, ...FLAGS];
/** Short names are left out, since generators have words such as `line` and `title` that are close to them. */
const LONG_NAMES = ['error', 'warning', 'allow', 'within', 'profile'];
const CODES = Object.keys(CATALOGUE);
/** A label in brackets, as in VitePress's groups of code, is one word. Hugo's opening brace and rustdoc's comma are no part of one. */
const WORD = /\[[^[\]]*\]|(?![{,])(?:[^\s"']|"[^"]*"|'[^']*')+/g;

/**
 * Reads words such as `error=a,b` into `options`. After a fence's language, the words that we do not know belong to the
 * site's generator, so only a near miss is a fault there.
 */
export function readOptions(
  text: string,
  unknownWords: 'skip' | 'reject',
  options: ExampleOptions,
): OptionFault[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: offset }) => {
    // MkDocs passes on to the page only the words that start with `data-`.
    const [, name = '', written] = /^(?:data-)?([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const value = written?.replace(/^(["'])(.*)\1$/s, '$2');
    const message = NAMES.some((known) => known === name)
      ? applyOption(options, name, value)
      : explainUnknown(name, value, unknownWords);
    return message === undefined ? [] : { message, word, offset };
  });
}

function explainUnknown(
  name: string,
  value: string | undefined,
  unknownWords: 'skip' | 'reject',
): string | undefined {
  const found = `Expected an option of an example, found ${quote(name)}.`;
  if (unknownWords === 'reject')
    return `${found} ${didYouMean(nearest(name, NAMES), `Use ${quoteAll(NAMES, 'or')}.`)}`;
  const meant = value === undefined ? undefined : nearest(name, LONG_NAMES, { maxEdits: 1 });
  return meant && `${found} ${didYouMean(meant, '')}`;
}

/** Sets one option, or else says what is wrong with it. */
function applyOption(options: ExampleOptions, name: string, value: string | undefined): string | undefined {
  const flag = FLAGS.find((known) => known === name);
  if (flag) {
    if (value !== undefined) return `Expected ${quote(name)} by itself, with no value.`;
    options[flag] = true;
    return undefined;
  }
  if (!value) return `Expected a value, as in ${quote(`${name}=…`)}, with no space around the \`=\`.`;
  const expect = (what: string, advice = ''): string =>
    `Expected ${what} for ${quote(name)}, found ${quote(value)}. ${advice}`.trimEnd();

  switch (name) {
    case 'within': {
      // The page may define the type, so an unknown one is reported by the check.
      const type = value.replace(/^@/, '');
      if (!/^[a-z][\w-]*$/.test(type))
        return expect('a block type', didYouMean(nearest(type, CORE_TYPES), 'Write one such as `task`.'));
      options.within = type;
      return undefined;
    }
    case 'file':
      options.file = normalizePath(value) || undefined;
      return options.file ? undefined : expect('a path inside the tree');
    case 'profile':
      options.profile = PROFILES.find((profile) => profile === value);
      return options.profile ? undefined : expect(quoteAll(PROFILES, 'or'));
    case 'now':
      if (parseInstant(value) === undefined) return expect('a time such as `2026-03-01T09:00:00Z`');
      options.now = value;
      return undefined;
    case 'fail':
      options.fail ??= [];
      options.fail.push(value);
      return undefined;
    case 'workflow':
    case 'task':
    case 'group':
    case 'pane':
      options[name] = value;
      return undefined;
    default:
      return addCodes(options, name, value);
  }
}

function addCodes(options: ExampleOptions, name: string, list: string): string | undefined {
  const words = [...new Set(list.match(/[^\s,]+/g))];
  const codes = words.filter((word): word is Code => Object.hasOwn(CATALOGUE, word));
  const severity = SEVERITIES.find((known) => known === name);
  if (severity) options.expected.push(...codes.map((code) => ({ severity, code })));
  else options.allow.push(...codes);
  const unknown = words.find((word) => !Object.hasOwn(CATALOGUE, word));
  if (unknown === undefined) return undefined;
  const advice = didYouMean(nearest(unknown, CODES), 'A code stands in brackets after each message.');
  return `Expected the code of a problem for ${quote(name)}, found ${quote(unknown)}. ${advice}`;
}
