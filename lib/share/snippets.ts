import { getGivenProfile, getOwn } from '../core';
import { encodeLink } from './link';
import type { LinkState } from './link-state';
import { fenced } from './markdown';

/** An HTML parser changes or drops these characters. */
const LOST_IN_HTML = /[\r\0\uFEFF]|\p{Surrogate}/u;
/** A fence also loses a blank first line. */
const LOST_IN_MARKDOWN = new RegExp(`^\\n|${LOST_IN_HTML.source}`, 'u');
/** embed.js would read this first line as options, and leave it out of the file. */
const OPTIONS_COMMENT = /^[ \t]*\/\/\s*example:/;

/** The pixels that a live example needs, for the room that its markup reserves. */
const ROOM = { bars: 130, line: 20, problems: 70, pane: 260 };
const SHOWN_LINES = { min: 6, max: 20 };

// `site` is the site's address, with its final `/`. A snippet throws a `LinkError` if its link would be too long.

export function htmlSnippet(tree: LinkState, site: string): string {
  // HTML drops the line break that follows `<pre>`.
  const block = (path: string, text: string) =>
    `<pre${attributes({ 'data-file': path })}>\n${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`;
  return `${scriptTag(site)}\n${element(tree, LOST_IN_HTML, block)}`;
}

/** The snippet leaves out the script tag, which belongs in the head of the user's site. */
export function markdownSnippet(tree: LinkState): string {
  // MkDocs's Markdown would put a tag that it does not know in a paragraph, which ends the element before its files.
  return `<div>\n${element(tree, LOST_IN_MARKDOWN, fenceInDiv)}\n</div>`;
}

/** MDX is Markdown whose tags are JSX, where `style` must be an object. */
export function mdxSnippet(tree: LinkState): string {
  return element(tree, LOST_IN_MARKDOWN, fenceInDiv, (style) => ` style={${JSON.stringify(style)}}`);
}

function fenceInDiv(path: string, text: string): string {
  const language = /\.(alp|md|ya?ml)$/.exec(path)?.[1] ?? 'text';
  return `<div${attributes({ 'data-file': path })}>\n\n${fenced(text, language)}\n\n</div>`;
}

export function iframeSnippet(tree: LinkState, site: string): string {
  const src = `${site}embed/${encodeLink(tree)}`;
  const frame = { width: '100%', height: '480', frameborder: '0', loading: 'lazy', allow: 'clipboard-write' };
  return `<iframe${attributes({ src, title: 'Live ALP example', ...frame })}></iframe>`;
}

export function scriptTag(site: string): string {
  return `<script${attributes({ src: `${site}embed.js` })} defer></script>`;
}

function element(
  tree: LinkState,
  lost: RegExp,
  block: (path: string, text: string) => string,
  writeStyle = styleAttribute,
): string {
  const files = Object.entries(tree.files);
  const needsLink =
    tree.now !== undefined ||
    tree.observed !== undefined ||
    tree.inputs !== undefined ||
    Object.keys(tree.env ?? {}).length > 0 ||
    files.some(([path, text]) => lost.test(path) || lost.test(text) || OPTIONS_COMMENT.test(text));
  // An element with a pane starts by itself, so its box has the same size before and after.
  const height = tree.pane === undefined ? undefined : estimateHeight(tree);
  const style =
    height && writeStyle({ display: 'block', height: `${height}px`, margin: '1em 0', overflow: 'auto' });
  const options = {
    pane: tree.pane,
    file: tree.active === files[0]?.[0] ? undefined : tree.active,
    profile: getGivenProfile(tree),
    height: height?.toString(),
    link: needsLink ? encodeLink(tree) : undefined,
  };
  const blocks = files.map(([path, text]) => block(path, text));
  return [`<alp-playground${attributes(options)}${style ?? ''}>`, ...blocks, '</alp-playground>'].join('\n');
}

function estimateHeight({ files, active, pane }: LinkState): number {
  const text = getOwn(files, active ?? '') ?? Object.values(files)[0] ?? '';
  const lines = Math.max(text.split('\n', SHOWN_LINES.max).length, SHOWN_LINES.min);
  return ROOM.bars + lines * ROOM.line + ROOM.problems + (pane === 'problems' ? 0 : ROOM.pane);
}

function styleAttribute(style: Record<string, string>): string {
  return attributes({
    style: Object.entries(style)
      .map(([name, value]) => `${name}:${value}`)
      .join(';'),
  });
}

function attributes(values: Record<string, string | undefined>): string {
  const escaped = (value: string) => value.replace(/[&<>"\r\n]/g, (found) => `&#${found.charCodeAt(0)};`);
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(value)}"`))
    .join('');
}
