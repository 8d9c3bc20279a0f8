import { Lexer } from 'marked';
import { type Files, PROFILES, SEVERITIES } from '../../../lib/core';
import { EXAMPLE_PATH, type Example, type Part } from '../../_reference/page';
import { type Fence, outlineMarkdown } from '../../_site/markdown';
import { linkTo, mark, passage } from './writing';

/** What each `{{name}}` stands for. */
export type Inserts = Readonly<Record<string, () => Part[]>>;

const SETTINGS = ['strict', 'portable', 'unportable', 'pane', 'file', 'now', ...SEVERITIES];

/** Reads a page of `fixtures/reference`. The README there describes its additions to Markdown. */
export function readParts(source: string, inserts: Inserts = {}): Part[] {
  const parts: Part[] = [];
  for (const { type, raw } of Lexer.lex(source)) {
    const last = parts.at(-1);
    const fence = type === 'code' ? outlineMarkdown(raw).fences[0] : undefined;
    const name = type === 'paragraph' ? /^\{\{(.+)\}\}\s*$/.exec(raw)?.[1] : undefined;
    const markdown = fence ? raw : addLinks(raw);
    if (fence?.language === 'alp' || fence?.language === 'tree') parts.push(readFencedExample(fence));
    else if (fence?.language === 'json' && last?.kind === 'example') last.objects = fence.text;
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

function readFencedExample({ language, words, text }: Fence): Example {
  const settings: Record<string, string> = Object.fromEntries(words.map((word) => word.split('=')));
  const unknown = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (unknown) throw new Error(`An example has no setting \`${unknown}\`.`);
  return {
    kind: 'example',
    files: language === 'tree' ? readFencedTree(text) : { [EXAMPLE_PATH]: text },
    active: settings.file,
    pane: settings.pane,
    now: settings.now,
    profile: PROFILES.find((profile) => profile in settings),
    unportable: settings.unportable?.split(','),
    problems: SEVERITIES.flatMap(
      (severity) => settings[severity]?.split(',').map((code) => `${severity} ${code}`) ?? [],
    ),
  };
}

function readFencedTree(text: string): Files {
  const files = text.split(/^(?=-- \S+ --$)/m).map((file) => {
    const [, path, content] = /^-- (\S+) --\n(.*)$/s.exec(file) ?? [];
    if (path === undefined) throw new Error('A tree starts with a line such as `-- .alp/project.alp --`.');
    return [path, content];
  });
  return Object.fromEntries(files);
}
