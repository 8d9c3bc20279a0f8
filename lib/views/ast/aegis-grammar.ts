import { getMarkdownChildren, type MarkdownNode } from '../../aegis/syntax/tree';
import { count } from '../../core';
import { quoteForRow } from '../rows/quote';
import { type Grammar, shortenAstLabel } from './labels';

/** Front matter and sections, for the AST pane. */
export const MARKDOWN_GRAMMAR: Grammar<MarkdownNode> = {
  // Front matter under a title lies inside that section, so it is placed by its offset, like a comment.
  getChildNodes: (node) => (node.kind === 'Markdown' ? node.children : getMarkdownChildren(node)),

  getLabel(node) {
    switch (node.kind) {
      case 'FrontMatter':
        return { detail: node.fields ? count(node.fields.length, 'field') : 'cannot be read' };
      case 'Field':
        return { name: shortenAstLabel(node.key) };
      case 'Scalar':
        return { detail: node.value === null ? 'null' : quoteForRow(node.value) };
      case 'List':
        return { detail: count(node.items.length, 'item') };
      case 'Map':
        return { detail: count(node.fields.length, 'key') };
      case 'Section':
        return { name: '#'.repeat(node.level), detail: shortenAstLabel(node.title) };
      case 'Item': {
        const detail = quoteForRow(node.text);
        return node.checked === undefined ? { detail } : { name: node.checked ? '[x]' : '[ ]', detail };
      }
      default:
        return {};
    }
  },

  getIdentity(node) {
    if (node.kind === 'Field') return JSON.stringify(node.key);
    return node.kind === 'Section' ? JSON.stringify([node.level, node.title]) : node.kind;
  },
};
