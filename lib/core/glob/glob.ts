import { PARTS, spend } from '../budget';
import { buildAcceptor, newState, type State } from './automaton';
import { readSet, type Test } from './character-class';

/** A character that stands for itself, a test of one character, or a piece of syntax. */
type Token = { literal: string } | { test: Test } | '*' | '**' | '{' | ',' | '}';

/** Matching can cost the glob's length times the path's, so a longer glob is treated as a literal path. */
export const MAX_GLOB_LENGTH = 1024;

/**
 * - `git` has no braces, `a/**` leaves out `a` itself, and a malformed glob matches nothing.
 * - `policy` lets `**` cross folders wherever it stands, and brackets and braces also match as themselves.
 */
type Dialect = 'standard' | 'git' | 'policy';

const nothing: Test = () => false;
const anything: Test = () => true;
const inName: Test = (character) => character !== '/';
const isSlash: Test = (character) => character === '/';

/**
 * Matches whole `/`-separated paths, case-sensitively, dot-files included. `*`, `?` and `[a-z]` stay within a
 * name, `**` as a whole name crosses folders, `{a,b}` is either, and `\` escapes. Malformed syntax is literal.
 * No regular expression is built, since those take exponential time on patterns such as `*a*a*a*b`.
 */
export function compileGlob(pattern: string, dialect: Dialect = 'standard'): (path: string) => boolean {
  if (pattern.length > MAX_GLOB_LENGTH) return (path) => path === pattern;
  let tokens = tokenize([...pattern], dialect, dialect !== 'git');
  if (dialect === 'policy' && /{.*,/s.test(pattern))
    tokens = either(tokens, tokenize([...pattern], dialect, false));
  const required = longestLiteral(tokens);
  const isName = tokens.every((token) => getLiteral(token) !== undefined && !isSeparator(token));
  spend(PARTS.pattern + (isName ? 0 : PARTS.automaton + PARTS.globCharacter * tokens.length));
  if (isName) return (path) => path === required;
  const accepts = buildAcceptor(compile(tokens, dialect));
  return (path) => path.includes(required) && accepts(path);
}

function tokenize(characters: readonly string[], dialect: Dialect, braces: boolean): Token[] {
  const isGit = dialect === 'git';
  const tokens: Token[] = [];
  const lastBracket = characters.lastIndexOf(']');
  // Braces and commas are literal until a `}` shows that they form a choice.
  const open: number[][] = [];
  for (let at = 0; at < characters.length; at++) {
    const character = characters[at] ?? '';
    const set = character === '[' && at < lastBracket ? readSet(characters, at) : undefined;
    if (set) {
      const asSet = [{ test: set.test }];
      const inner = dialect === 'policy' && tokenize(characters.slice(at + 1, set.end), dialect, braces);
      tokens.push(...(inner ? either(asSet, [{ literal: '[' }, ...inner, { literal: ']' }]) : asSet));
      at = set.end;
    } else if (isGit && (character === '[' || (character === '\\' && at === characters.length - 1))) {
      return [{ test: nothing }];
    } else if (character === '\\') tokens.push({ literal: characters[++at] ?? '\\' });
    else if (character === '?') tokens.push({ test: inName });
    else if (character === '*') {
      const start = at;
      while (characters[at + 1] === '*') at++;
      tokens.push(at > start ? '**' : '*');
      // Git lets `**/` stand for no folder only when the slash is not escaped.
      if (isGit && at > start && characters[at + 1] === '\\' && characters[at + 2] === '/') {
        if (startsName(tokens.at(-2))) tokens.push({ literal: '/' }, '*');
      }
    } else {
      if (braces && character === '{') open.push([]);
      if (character === '{' || character === ',') open.at(-1)?.push(tokens.length);
      const marks = (character === '}' && open.pop()) || [];
      if (marks.length > 1) for (const [place, mark] of marks.entries()) tokens[mark] = place ? ',' : '{';
      tokens.push(marks.length > 1 ? '}' : { literal: character });
    }
  }
  return tokens;
}

function either(first: readonly Token[], second: readonly Token[]): Token[] {
  return ['{', ...first, ',', ...second, '}'];
}

function compile(tokens: readonly Token[], dialect: Dialect): State {
  const start = newState();
  let last = start;
  const append = (state: State): State => {
    last.next.push(state);
    last = state;
    return state;
  };
  const optional = (build: () => void): void => {
    const fork = append(newState());
    build();
    fork.next.push(append(newState()));
  };
  const repeat = (test: Test): void => {
    const fork = append(newState());
    append(newState(test));
    append(fork);
  };
  const choices: { fork: State; join: State }[] = [];
  const isGlobstar = (at: number): boolean =>
    tokens[at] === '**' &&
    startsName(tokens[at - 1]) &&
    (isSeparator(tokens[at + 1]) || ends(tokens[at + 1]));

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '*';
    if (isGlobstar(at) && isSeparator(tokens[at + 1])) {
      optional(() => {
        repeat(anything);
        append(newState(isSlash));
      });
      at++;
    } else if (dialect !== 'git' && isSeparator(token) && isGlobstar(at + 1) && ends(tokens[at + 2])) {
      // `src/**` covers `src` itself.
      optional(() => {
        append(newState(isSlash));
        repeat(anything);
      });
      at++;
    } else if (token === '*') repeat(inName);
    else if (token === '**') repeat(dialect === 'policy' || isGlobstar(at) ? anything : inName);
    else if (token === '{') choices.push({ fork: append(newState()), join: newState() });
    else if (token === ',' || token === '}') {
      const choice = token === '}' ? choices.pop() : choices.at(-1);
      if (choice) append(choice.join);
      if (choice && token === ',') last = choice.fork;
    } else append(newState('test' in token ? token.test : (character) => character === token.literal));
  }
  append(newState());
  return start;
}

/** Finds the longest text that every match contains. Testing for it first rules out most paths. */
function longestLiteral(tokens: readonly Token[]): string {
  let longest = '';
  let run = '';
  let depth = 0;
  for (const token of tokens) {
    depth += token === '{' ? 1 : token === '}' ? -1 : 0;
    const literal = getLiteral(token);
    run = literal === undefined || literal === '/' || depth > 0 ? '' : run + literal;
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

function getLiteral(token: Token | undefined): string | undefined {
  return typeof token === 'object' && 'literal' in token ? token.literal : undefined;
}

function isSeparator(token: Token | undefined): boolean {
  return getLiteral(token) === '/';
}

function startsName(before: Token | undefined): boolean {
  return before === undefined || before === '{' || before === ',' || isSeparator(before);
}

function ends(after: Token | undefined): boolean {
  return after === undefined || after === ',' || after === '}';
}
