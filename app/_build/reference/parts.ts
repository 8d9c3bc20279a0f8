import { Lexer } from 'marked';
import type { Part } from '../../_reference/page';
import { outlineMarkdown } from '../../_site/markdown';
import { readExamples } from './examples';
import { linkTo, mark, passage } from './writing';

/** What each `{{name}}` stands for. */
export type Inserts = Readonly<Record<string, () => Part[]>>;

/** Reads a page of `fixtures/reference`. The README there describes its additions to Markdown. */
export function readParts(source: string, inserts: Inserts = {}): Part[] {
  const tokens = Lexer.lex(source);
  const fences = tokens.map(({ type, raw }) =>
    type === 'code' ? outlineMarkdown(raw).fences[0] : undefined,
  );
  const examples = readExamples(fences.filter((fence) => fence !== undefined));
  const parts: Part[] = [];
  for (const [index, { type, raw }] of tokens.entries()) {
    const last = parts.at(-1);
    const fence = fences[index];
    const example = fence && examples.get(fence);
    const name = type === 'paragraph' ? /^\{\{(.+)\}\}\s*$/.exec(raw)?.[1] : undefined;
    const markdown = fence ? raw : addLinks(raw);
    if (example) {
      // A group is shown once, where its first block stands.
      if (!parts.includes(example)) parts.push(example);
    } else if (fence?.language === 'json' && last?.kind === 'example') last.objects = fence.text;
    else if (name !== undefined) {
      const insert = inserts[name];
      if (!insert) throw new Error(`Nothing is named \`{{${name}}}\`.`);
      parts.push(...insert());
    } else if (type !== 'heading' && last?.kind === 'passage') last.markdown += markdown;
    else if (type !== 'space') parts.push(passage(markdown));
  }
  return parts;
}

function addLinks(markdown: string): string {
  return markdown
    .replace(/\[`([^`]+)`\](?!\()/g, (_, target) => linkTo(target))
    .replace(/\[mark:([\w-]+)\]/g, (_, name) => mark(name));
}
