import { cached, memoized } from '../memo';
import { compareText } from '../text/strings';

/** Names to suggest from: a list, a set, or the keys of a map. They are indexed on first use, and must not change after it. */
export type Names = readonly string[] | ReadonlySet<string> | ReadonlyMap<string, unknown>;

export interface NearestOptions {
  /** The default is one edit for every three characters. It is capped at `MAX_EDITS`. */
  maxEdits?: number;
  accepts?: (name: string) => boolean;
}

/** Ids end at 128 characters, so a much longer word is no misspelling of one. */
const MAX_WORD_LENGTH = 256;
const MAX_EDITS = 3;

/**
 * The name that `word` most likely misspells. Swapping neighbours is one edit, and case and `-` for `_` are none.
 * The search is exact: neither the order of the names nor any name that is farther away changes the answer.
 */
export function nearest(word: string, names: Names, options: NearestOptions = {}): string | undefined {
  if (word === '' || word.length > MAX_WORD_LENGTH) return undefined;
  const { maxEdits = word.length < 2 ? 0 : Math.max(1, word.length / 3), accepts = () => true } = options;
  const [trie, key] = [getTrie(names), toKey(word)];
  // Each further edit multiplies the branches to follow, so fewer edits are tried first.
  for (let edits = 0; edits <= Math.min(maxEdits, MAX_EDITS); edits++) {
    const found = findWithin(trie, key, edits).filter(accepts);
    if (found.length > 0) return found.includes(word) ? word : found.sort(compareText)[0];
  }
  return undefined;
}

function toKey(name: string): string {
  return /[^a-z0-9-]/.test(name) ? name.toLowerCase().replaceAll('_', '-') : name;
}

interface Entry {
  name: string;
  key: string;
}

/** The names whose keys start with `prefix`. Its children are built when a search first needs them. */
interface TrieNode {
  entries: Entry[];
  prefix: string;
  minLength: number;
  maxLength: number;
  children: TrieNode[] | undefined;
}

const getTrie = memoized((names: Names) => {
  const list = 'has' in names ? [...names.keys()] : names;
  const entries = list.map((name) => ({ name, key: toKey(name) }));
  return buildNode(entries, 0);
});

/** Builds the node for entries whose keys share their first `depth` characters. */
function buildNode(entries: Entry[], depth: number): TrieNode {
  const first = entries[0]?.key ?? '';
  let [end, minLength, maxLength] = [first.length, first.length, 0];
  for (const { key } of entries) {
    let same = depth;
    while (same < end && key.charCodeAt(same) === first.charCodeAt(same)) same++;
    end = same;
    minLength = Math.min(minLength, key.length);
    maxLength = Math.max(maxLength, key.length);
  }
  return { entries, prefix: first.slice(0, end), minLength, maxLength, children: undefined };
}

/** Groups by the character after the prefix. The keys that have none form a leaf of their own. */
function buildChildren({ entries, prefix: { length } }: TrieNode): TrieNode[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) cached(groups, entry.key.charAt(length), () => []).push(entry);
  return Array.from(groups.values(), (group) => buildNode(group, length));
}

// The Damerau distance table, near its diagonal only. Row `i` is for the first `i` characters of a name, so names with
// a common prefix share their rows. Its cell at `shift` is for the first `i + shift` characters of the word.
const ROW_WIDTH = 2 * MAX_EDITS + 3;
const table = new Uint16Array((2 * MAX_WORD_LENGTH + ROW_WIDTH) * ROW_WIDTH);
const cellAt = (i: number, shift: number): number => i * ROW_WIDTH + MAX_EDITS + 1 + shift;

/** The names that are at most `edits` away from `word`, which is a key. */
function findWithin(trie: TrieNode, word: string, edits: number): string[] {
  const tooMany = edits + 1;
  const read = (i: number, shift: number): number => table[cellAt(i, shift)] ?? tooMany;

  /** Returns false when no name under the node can be near enough. */
  const fillRow = ({ prefix, minLength, maxLength }: TrieNode, i: number): boolean => {
    const letter = prefix.charCodeAt(i - 1);
    let isNear = false;
    table[cellAt(i, -tooMany)] = table[cellAt(i, tooMany)] = tooMany;
    for (let shift = -edits; shift <= edits; shift++) {
      const j = i + shift;
      let distance = j < 0 || j > word.length ? tooMany : i + j;
      if (i > 0 && j > 0 && j <= word.length) {
        const typed = word.charCodeAt(j - 1);
        const isSwap =
          i > 1 && j > 1 && letter === word.charCodeAt(j - 2) && typed === prefix.charCodeAt(i - 2);
        distance = Math.min(
          read(i - 1, shift) + (letter === typed ? 0 : 1),
          read(i - 1, shift + 1) + 1,
          read(i, shift - 1) + 1,
          isSwap ? read(i - 2, shift) + 1 : tooMany,
        );
      }
      table[cellAt(i, shift)] = distance;
      // A difference in length between the rest of the word and the rest of a name costs further edits.
      const length = word.length - shift;
      if (distance + Math.max(0, length - maxLength, minLength - length) <= edits) isNear = true;
    }
    return isNear;
  };

  const found: string[] = [];
  const visit = (node: TrieNode, firstRow: number): void => {
    const { length } = node.prefix;
    for (let i = firstRow; i <= length; i++) if (!fillRow(node, i)) return;
    if (node.maxLength > length) {
      node.children ??= buildChildren(node);
      for (const child of node.children) visit(child, length + 1);
    } else if (Math.abs(word.length - length) <= edits && read(length, word.length - length) <= edits)
      for (const { name } of node.entries) found.push(name);
  };
  visit(trie, 0);
  return found;
}
