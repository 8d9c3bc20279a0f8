import { type Document, isScalar } from './tree';
import { type AnyNode, getChildNodes } from './walk';

/** Matches anything but layout, which is whitespace and the punctuation that the tree's shape implies. */
const NOT_LAYOUT = /[^\s\u200B:,[\]{}-]/g;

/** The source of a tree, byte for byte. Tokens come from the nodes; only the layout between them comes from the source. */
export function print(tree: Document): string {
  const tokens: { start: number; text: string }[] = [...tree.trivia];
  const collect = (node: AnyNode): void => {
    const text = getTokenText(node);
    if (text !== undefined) tokens.push({ start: node.start, text });
    if (!isScalar(node)) for (const child of getChildNodes(node)) collect(child);
  };
  collect(tree);
  tokens.sort((a, b) => a.start - b.start);

  const layout = (start: number, end?: number): string =>
    tree.source.slice(start, end).replace(NOT_LAYOUT, '');
  let printed = '';
  let done = 0;
  for (const { start, text } of tokens) {
    // The comment after a `|` lies within the text of its value.
    if (start < done) continue;
    printed += layout(done, start) + text;
    done = start + text.length;
  }
  return printed + layout(done);
}

function getTokenText(node: AnyNode): string | undefined {
  if (node.kind === 'Block') return `@${node.type}`;
  if (node.kind === 'Directive') return `!${node.name}`;
  if (node.kind === 'Property') return node.key;
  return isScalar(node) ? node.text : undefined;
}
