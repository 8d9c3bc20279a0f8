/** An open `[` or `{`. */
export interface Bracket {
  kind: 'list' | 'map';
  /** The keys so far, in a map. */
  keys: string[];
  /** The key whose value is being written. */
  key: string | undefined;
}

export interface InlinePlace {
  /** Outermost first. */
  brackets: Bracket[];
  /** The innermost key or value, as far as it is typed. */
  typed: string;
}

const TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\$\{[^}]*\}?|(?<=\s)\/\/.*|[\w.-]+:\s|[\w.-]+|[\s\S]/g;

/** Finds where the end of `text` lies within the inline list or object that `text` starts with. */
export function inlinePlace(text: string): InlinePlace {
  const brackets: Bracket[] = [];
  let typed = '';
  for (const [token] of text.matchAll(TOKEN)) {
    const open = brackets.at(-1);
    if (typed === '' && (token === '[' || token === '{'))
      brackets.push({ kind: token === '[' ? 'list' : 'map', keys: [], key: undefined });
    else if (token === (open?.kind === 'list' ? ']' : '}') && !typed.includes('[')) {
      brackets.pop();
      typed = token;
    } else if (open && token === ',') {
      open.key = undefined;
      typed = '';
    } else if (open?.kind === 'map' && open.key === undefined && /:\s$/.test(token)) {
      open.key = token.slice(0, -2);
      open.keys.push(open.key);
    } else if (!token.startsWith('//')) typed = (typed + token).trimStart();
  }
  return { brackets, typed };
}
