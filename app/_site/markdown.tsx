import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { readBlock } from '../../lib/examples';
import { CodeBlock, Heading, Table } from './prose';
import { sitePath } from './site-path';

// For server components: pages get the finished elements, and no Markdown reader reaches the browser.

export interface Fence {
  language: string | undefined;
  /** All that follows the opening fence, such as `alp error=invalid-enum`. */
  info: string;
  text: string;
}

export interface MarkdownOptions {
  /** Renders a fenced block in a custom way. Returning undefined leaves it as code. `index` is its place in the outline's `fences`. */
  renderFence?: (fence: Fence, index: number) => ReactNode;
  /** Renders a link in a custom way. Returning undefined leaves it as a link. */
  renderLink?: (link: Pick<Tokens.Link, 'href' | 'title'>, children: ReactNode) => ReactNode;
  /** Renders inline code in a custom way, outside links and headings. Returning undefined leaves it as code. */
  renderCode?: (text: string) => ReactNode;
  /** Renders an image. Without this, its alternative text is shown. */
  renderImage?: (image: Pick<Tokens.Image, 'href' | 'text'>) => ReactNode;
}

export interface MarkdownOutline {
  headings: { level: number; id: string; text: string }[];
  fences: Fence[];
  /** The link targets as written. A route of this site starts with `/`. */
  links: string[];
  /** Other names for the subject, from comments such as `<!-- search: array, dictionary -->`. */
  aliases: string[];
  /** The prose without its markup and fenced blocks. */
  text: string;
}

/** Put the result in `Prose`. Comments in the source are left out, and other HTML is shown as text. */
export function renderMarkdown(source: string, options: MarkdownOptions = {}): ReactNode {
  const makeId = headingIds();
  let fenceCount = 0;
  // Children that are passed one by one need no keys, which would swell the data in each page.
  const all = (tokens: readonly Token[] = []): ReactNode =>
    createElement(Fragment, null, ...known(tokens).map((token) => one(token)));
  // Links cannot nest, and a heading links to itself.
  const inLink = (tokens: readonly Token[]): ReactNode =>
    createElement(Fragment, null, ...known(tokens).map((token) => one(token, true)));

  function one(token: MarkedToken, isInLink = false): ReactNode {
    if (isComment(token)) return null;
    switch (token.type) {
      case 'heading':
        return (
          <Heading level={token.depth} id={makeId(plainText(token))}>
            {inLink(token.tokens)}
          </Heading>
        );
      case 'code': {
        const fence = toFence(token);
        return options.renderFence?.(fence, fenceCount++) ?? <FencedCode fence={fence} />;
      }
      case 'list':
        return token.ordered ? (
          <ol start={token.start || 1}>{all(token.items)}</ol>
        ) : (
          <ul>{all(token.items)}</ul>
        );
      case 'table':
        return (
          <Table>
            <thead>{row(token.header, 'th')}</thead>
            <tbody>{token.rows.map((cells, index) => row(cells, 'td', index))}</tbody>
          </Table>
        );
      case 'link': {
        const children = inLink(token.tokens);
        return options.renderLink?.(token, children) ?? <a href={toAddress(token.href)}>{children}</a>;
      }
      case 'image':
        return options.renderImage?.(token) ?? token.text;
      case 'paragraph':
      case 'list_item':
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del': {
        const Tag = token.type === 'paragraph' ? 'p' : token.type === 'list_item' ? 'li' : token.type;
        return <Tag>{all(token.tokens)}</Tag>;
      }
      case 'codespan':
        return (!isInLink && options.renderCode?.(token.text)) || <code>{token.text}</code>;
      case 'br':
        return <br />;
      case 'hr':
        return <hr />;
      case 'text':
        return token.tokens ? all(token.tokens) : token.text;
      default:
        return 'text' in token ? token.text : null;
    }
  }

  function row(cells: readonly Tokens.TableCell[], Cell: 'th' | 'td', key?: number): ReactNode {
    return (
      <tr key={key}>
        {cells.map((cell, index) => (
          <Cell key={index}>{all(cell.tokens)}</Cell>
        ))}
      </tr>
    );
  }

  return all(Lexer.lex(source));
}

/** Puts a route of this site under the base path, and leaves any other target alone. */
export function toAddress(target: string): string {
  return /^\/(?!\/)/.test(target) ? sitePath(target) : target;
}

/** Shows a fenced block, without an example's line of options and its set-up. */
export function FencedCode({ fence }: { fence: Fence }) {
  const block = readBlock(fence);
  const text = block ? block.lines.slice(block.firstShown).join('\n') : fence.text;
  return <CodeBlock text={text} language={fence.language} />;
}

/** What tests and the search need to know of a page. */
export function outlineMarkdown(source: string): MarkdownOutline {
  const makeId = headingIds();
  const tokens = known(Lexer.lex(source));
  const text = tokens.map(plainText).join(' ').replace(/\s+/g, ' ').trim();
  const outline: MarkdownOutline = { headings: [], fences: [], links: [], aliases: [], text };
  const visit = (token: MarkedToken): void => {
    if (token.type === 'code') outline.fences.push(toFence(token));
    if (token.type === 'link') outline.links.push(token.href);
    if (isComment(token)) outline.aliases.push(...readAliases(token.raw));
    if (token.type === 'heading') {
      const text = plainText(token);
      outline.headings.push({ level: token.depth, id: makeId(text), text });
    }
    getChildTokens(token).forEach(visit);
  };
  tokens.forEach(visit);
  return outline;
}

/** No extension is in use, so every token is one of the library's own. */
function known(tokens: readonly Token[]): readonly MarkedToken[] {
  return tokens as MarkedToken[];
}

function isComment({ type, raw }: MarkedToken): boolean {
  return type === 'html' && /^<!--(?:(?!-->).)*-->$/s.test(raw.trim());
}

function readAliases(comment: string): string[] {
  const list = /<!--\s*search:(.*)-->/s.exec(comment)?.[1];
  return list?.split(',').map((alias) => alias.replace(/\s+/g, ' ').trim()) ?? [];
}

function getChildTokens(token: MarkedToken): readonly MarkedToken[] {
  if (token.type === 'list') return token.items;
  if (token.type !== 'table') return known(('tokens' in token && token.tokens) || []);
  return known([token.header, ...token.rows].flat().flatMap((cell) => cell.tokens));
}

function plainText(token: MarkedToken): string {
  const children = getChildTokens(token);
  const isSpaced = ['list', 'list_item', 'table', 'blockquote'].includes(token.type);
  if (children.length > 0) return children.map(plainText).join(isSpaced ? ' ' : '');
  return token.type !== 'code' && !isComment(token) && 'text' in token ? token.text : ' ';
}

function toFence({ lang: info = '', text }: Tokens.Code): Fence {
  return { language: /\S+/.exec(info)?.[0], info, text: text && `${text}\n` };
}

/** Gives each heading of a page an anchor of its own. */
function headingIds(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    const base =
      text
        .toLowerCase()
        .match(/[\p{L}\p{N}_]+/gu)
        ?.join('-') ?? 'section';
    let id = base;
    for (let copy = 2; taken.has(id); copy++) id = `${base}-${copy}`;
    taken.add(id);
    return id;
  };
}
