import { type Highlighter, Scanner } from './line-scanner';

const SPACE = /\s+/y;
const COMMENT = /(?<=^|\s)#.*/sy;
const QUOTED = /"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?/y;
const QUOTED_KEY = /(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=:)/y;
const KEY = /[^\s"'[{#&*!|>](?:[^:#]|:(?=\S)|(?<=\S)#)*(?=:(?:\s|$))/y;
const PLAIN = /(?:[^#]|(?<=\S)#)+/y;
const FLOW_PLAIN = /(?:[^[\]{},:#]|:(?![\s,\]}]|$)|(?<=\S)#)+/y;
const ANCHOR_OR_TAG = /[&*!][^\s[\]{},]*/y;
const LITERAL =
  /^(?:true|false|null|~|[-+]?\d+(?:\.\d+)?|\d{4}-\d\d-\d\d(?:[T ][\d:.]+ ?(?:Z|[+-][\d:]+)?)?)$/i;

/** The state's prefix inside a `|` or `>` text. It is followed by the indentation of the text's key or dash. */
export const IN_TEXT = '|';
/** The state's prefix inside brackets. It is followed by their depth. */
const IN_FLOW = '[';

/** Colours one line of YAML. It checks nothing, so it stays steady on broken text. */
export const highlightYaml: Highlighter = (line, state) => {
  const scan = new Scanner(line);
  const end = (next = '') => ({ tokens: scan.tokens, state: next });
  const carried = Number(state.slice(1));
  scan.take(SPACE, 'text');
  if (state.startsWith(IN_TEXT) && (scan.at > carried || scan.done)) {
    scan.take(/.+/sy, 'string');
    return end(state);
  }
  // A key at the left edge ends a bracket that was left open.
  if (state.startsWith(IN_FLOW) && !/^(?:[\w-]+:|---)(?:\s|$)/.test(line))
    return end(scanFlow(scan, carried));

  let owner = scan.at;
  scan.take(/^(?:---|\.\.\.)(?:\s+|$)/y, 'punctuation');
  for (let dash = scan.at; scan.take(/-(?:\s+|$)/y, 'punctuation'); dash = scan.at) owner = dash;
  const keyStart = scan.at;
  if (scan.take(QUOTED_KEY, 'key') || scan.take(KEY, 'key')) {
    scan.take(/:/y, 'punctuation');
    owner = keyStart;
  }
  while (scan.take(SPACE, 'text') || scan.take(ANCHOR_OR_TAG, 'reference'));
  if (scan.peek(/[[{]/y)) return end(scanFlow(scan, 0));
  const opensText = scan.take(/[|>][-+\d]{0,2}(?=\s*$|\s+#)/y, 'punctuation');
  scan.take(QUOTED, 'string');
  scanScalar(scan, PLAIN);
  scan.take(/.+/sy, 'comment');
  return end(opensText ? IN_TEXT + owner : '');
};

/** Scans the rest of a line, starting inside `depth` brackets, and returns the next state. */
function scanFlow(scan: Scanner, depth: number): string {
  let open = depth;
  while (!scan.done) {
    if (scan.take(/[[{]/y, 'punctuation')) open++;
    else if (scan.take(/[\]}]/y, 'punctuation')) open--;
    else if (
      !scan.take(SPACE, 'text') &&
      !scan.take(COMMENT, 'comment') &&
      !scan.take(/[,:]/y, 'punctuation') &&
      !scan.take(QUOTED_KEY, 'key') &&
      !scan.take(QUOTED, 'string') &&
      !scan.take(ANCHOR_OR_TAG, 'reference')
    )
      scanScalar(scan, FLOW_PLAIN);
  }
  return open > 0 ? IN_FLOW + open : '';
}

function scanScalar(scan: Scanner, plain: RegExp): void {
  const text = scan.peek(plain) ?? '';
  const isKey = scan.line.charAt(scan.at + text.length) === ':';
  scan.take(plain, isKey ? 'key' : LITERAL.test(text.trim()) ? 'literal' : 'text');
}
