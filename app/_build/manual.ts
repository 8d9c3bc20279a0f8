import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Lexer } from 'marked';
import type { Files } from '../../lib/core';
import { getImageType, MANUAL_ROUTE, manualRoute } from '../_manual/routes';
import type { Page, Passage } from '../_reference/page';
import { outlineMarkdown } from '../_site/markdown';
import { passage, table } from './reference/writing';

/** These pages of `docs/` are about working on the project, and are left off the site. */
const FOR_CONTRIBUTORS = ['architecture', 'search', 'testing'];

const INTRODUCTION = [
  'For the format itself, take the [course](/learn/) or see the [reference](/reference/).',
  '![The playground: a tree of files, the editor with a problem marked, and the syntax tree](playground.png)',
];

let pages: Page[] | undefined;

/** The manual's home page, and a page for each file of `docs/`, read once. */
export function listManualPages(): Page[] {
  pages ??= buildManual(readDocs(), readFileSync(join(process.cwd(), 'README.md'), 'utf8'));
  return pages;
}

/** The README's table of docs gives each page its place and its summary. A page that it does not list comes last. */
export function buildManual(docs: Files, readme: string): Page[] {
  const rows = readme.matchAll(/^\| *\[[^\]]+\]\(docs\/([^)]+\.md)\) *\|(.+)\|/gm);
  const summaries = new Map([...rows].map(([, file = '', summary = '']) => [file, summary.trim()]));
  const chapters = [...new Set([...summaries.keys(), ...Object.keys(docs).sort()])].flatMap((file) => {
    const name = file.replace(/\.md$/, '');
    const source = docs[file];
    return source === undefined || FOR_CONTRIBUTORS.includes(name)
      ? []
      : readChapter(name, source, summaries.get(file));
  });
  const contents = chapters.map(({ title, route, summary }) => [`[${title}](${route})`, summary]);
  const home = {
    route: MANUAL_ROUTE,
    title: 'Manual',
    summary:
      'How to use the playground, its commands and its library, and how to put examples in your own docs.',
    parts: [passage(table(['Page', 'Covers'], contents), ...INTRODUCTION)],
  };
  return [home, ...chapters];
}

function readChapter(name: string, source: string, summary: string | undefined): Page {
  const [first, ...tokens] = Lexer.lex(source.replace(/^\uFEFF/, ''));
  if (first?.type !== 'heading') throw new Error(`docs/${name}.md must start with a \`# Title\`.`);
  const parts: Passage[] = [];
  for (const { type, raw } of tokens) {
    const last = parts.at(-1);
    if (last && type !== 'heading') last.markdown += raw;
    else parts.push(passage(raw));
  }
  const topics = outlineMarkdown(source).headings.flatMap(({ level, text }) => (level === 2 ? text : []));
  return {
    route: manualRoute(name),
    title: outlineMarkdown(first.raw).text,
    summary: summary ?? topics.join(', '),
    parent: MANUAL_ROUTE,
    parts,
  };
}

function readDocs(): Files {
  const files = readdirSync(toDocsPath()).filter((file) => file.endsWith('.md'));
  return Object.fromEntries(files.map((file) => [file, readFileSync(toDocsPath(file), 'utf8')]));
}

/** The images, by their paths in `docs/`. */
export function listManualImages(): string[] {
  return readdirSync(toDocsPath(), { recursive: true, encoding: 'utf8' })
    .filter((path) => getImageType(path))
    .map((path) => path.replaceAll(sep, '/'));
}

export function toDocsPath(...path: string[]): string {
  return join(process.cwd(), 'docs', ...path);
}
