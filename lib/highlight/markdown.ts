import { DELIMITER, getBlockEndTest, HEADING, RULE } from '../aegis/syntax/outline';
import { type Highlighter, Scanner, type TokenKind } from './line-scanner';
import { highlightYaml } from './yaml';

// These are the highlighter's states. Front matter may open in the first two.
const AT_TOP = '';
const UNDER_TITLE = 'title';
const IN_BODY = 'body';
/** This prefix is followed by the YAML highlighter's state. */
export const IN_FRONT_MATTER = 'yaml:';
/** The prefix inside a code fence or a comment. It is followed by the line that opened it. */
const ENCLOSED = 'in:';

// No pattern reads past the next mark of its own kind, which keeps a line of unpaired marks cheap.
const INLINE: readonly (readonly [RegExp, TokenKind])[] = [
  [/\\./y, 'text'],
  [/``(?:[^`]|`(?!`))+``|`[^`]+`/y, 'string'],
  [/<!--.*?(?:-->|$)/sy, 'comment'],
  [/\{\{[^{}]*\}\}/y, 'expression'],
  [/!?\[[^[\]]*\]\([^()]*\)|https?:\/\/[^\s<>)]+/y, 'reference'],
  [/\*\*[^*\s][^*]*\*\*|__[^_\s][^_]*__/y, 'strong'],
  [/[^\W_]\w*|./sy, 'text'],
];

/** Colours one line of Markdown, with front matter where the checker would read it. */
export const highlightMarkdown: Highlighter = (line, state) => {
  const scan = new Scanner(line);
  const whole = (kind: TokenKind, next: string) => {
    scan.take(/.+/sy, kind);
    return { tokens: scan.tokens, state: next };
  };
  if (state.startsWith(IN_FRONT_MATTER)) {
    if (DELIMITER.test(line)) return whole('punctuation', IN_BODY);
    const yaml = highlightYaml(line, state.slice(IN_FRONT_MATTER.length));
    return { tokens: yaml.tokens, state: IN_FRONT_MATTER + yaml.state };
  }
  if (state.startsWith(ENCLOSED)) {
    const opening = state.slice(ENCLOSED.length);
    return whole(kindInside(opening), getBlockEndTest(opening)?.(line) ? IN_BODY : state);
  }
  if (line.trim() === '') return whole('text', state);
  if (state !== IN_BODY && DELIMITER.test(line)) return whole('punctuation', IN_FRONT_MATTER);
  if (HEADING.test(line)) return whole('marker', state === AT_TOP ? UNDER_TITLE : IN_BODY);
  if (getBlockEndTest(line)) return whole(kindInside(line), ENCLOSED + line);
  if (RULE.test(line)) return whole('punctuation', IN_BODY);

  scan.take(/\s+/y, 'text');
  scan.take(/(?:>\s*)+/y, 'punctuation');
  if (scan.take(/(?:[-*+]|\d{1,9}[.)])(?:\s+|$)/y, 'punctuation')) scan.take(/\[[ xX]\](?=\s|$)/y, 'status');
  while (INLINE.some(([pattern, kind]) => scan.take(pattern, kind)));
  return { tokens: scan.tokens, state: IN_BODY };
};

export function isPastFrontMatter(state: string): boolean {
  return state === IN_BODY || state.startsWith(ENCLOSED);
}

function kindInside(opening: string): TokenKind {
  return opening.trimStart().startsWith('<') ? 'comment' : 'string';
}
