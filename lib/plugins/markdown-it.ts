// The entry `alp-playground/markdown-it`.
import { toHtml } from 'hast-util-to-html';
import { cached, LineIndex } from '../core';
import { createFenceLocator, type Fence, isStatic, type Locate, readBlock } from '../examples';
import { type PluginOptions, readSettings, type Settings } from './options';
import { checkPage, enforceFailOn, type ShownBlock } from './page';
import { renderCode } from './render-code';
import { renderFrame } from './render-frame';

// These types name what we use of markdown-it, so that ours do not need it installed.
interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
  attrs: [string, string][] | null;
  /** The file and region of a snippet that VitePress imports with `<<<`. */
  src?: [string, string];
}

/** Generators name the Markdown file in one of these: VitePress, VuePress, Eleventy. */
interface Env {
  realPath?: string;
  path?: string;
  filePath?: string;
  page?: { inputPath?: string };
}

interface MarkdownIt {
  render(source: string, env?: unknown): string;
  parse(source: string, env: unknown): unknown;
  core: { ruler: { push(name: string, rule: (state: { src: string; tokens: Token[] }) => void): void } };
  renderer: {
    rules: { fence?(tokens: Token[], index: number, options: object, env: unknown, self: unknown): string };
  };
}

/** The text that a token was parsed from, and the number of lines that were taken from its top. */
interface Origin {
  source: string;
  skippedLines: number;
}

/** Renders a token as the generator would, with `highlight` in place of its highlighter if that is given. */
type RenderFence = (token: Token, highlight?: (text: string) => string) => string;

interface PlacedBlock {
  block: ShownBlock;
  isTab: boolean;
}

const OPENING_TAG = /<[a-z][\w-]*/i;
const VITEPRESS_BLOCK = /^<div class="language-[^"]*"/;

/** Renders the `alp` fences of each page as checked examples. */
export default function markdownItAlp(md: MarkdownIt, options?: PluginOptions): void {
  const settings = readSettings(options);
  const origins = trackOrigins(md);
  const pages = new WeakMap<Token[], Map<Token, PlacedBlock>>();
  const { fence = () => '' } = md.renderer.rules;

  md.renderer.rules.fence = (tokens, index, renderOptions, env, self) => {
    const renderFence: RenderFence = (token, highlight) =>
      fence([token], 0, highlight ? { ...renderOptions, highlight } : renderOptions, env, self);
    const page = cached(pages, tokens, () =>
      checkTokens(tokens, getFileName(env), origins, renderFence, settings),
    );
    const token = tokens[index];
    const placed = token && page.get(token);
    if (placed) return renderExample(token, placed, renderFence, settings);
    // Generators drop the word `static`, and embed.js would then check the block.
    const needsMark = token && isStatic({ info: token.info, text: token.content });
    const html = fence(tokens, index, renderOptions, env, self);
    return needsMark ? html.replace(OPENING_TAG, '$& data-alp-static=""') : html;
  };
}

/** VitePress strips front matter in its own `render` or `parse`, so ours go around them to see the whole file. */
function trackOrigins(md: MarkdownIt): WeakMap<Token, Origin> {
  const origins = new WeakMap<Token, Origin>();
  let whole: string | undefined;
  const watch =
    <Result>(method: (source: string, env?: unknown) => Result) =>
    (source: string, env?: unknown): Result => {
      const outer = whole;
      whole ??= source;
      try {
        return method.call(md, source, env);
      } finally {
        whole = outer;
      }
    };
  md.render = watch(md.render);
  md.parse = watch(md.parse);

  md.core.ruler.push('alp_origins', ({ src, tokens }) => {
    const fences = tokens.filter(({ type }) => type === 'fence');
    if (fences.length === 0) return;
    const source = whole?.replace(/\r\n?/g, '\n') ?? src;
    const start = source.lastIndexOf(src);
    const origin =
      start < 0
        ? { source: src, skippedLines: 0 }
        : { source, skippedLines: source.slice(0, start).split('\n').length - 1 };
    for (const token of fences) origins.set(token, origin);
  });
  return origins;
}

function getFileName(env: unknown): string {
  const { realPath, path, filePath, page }: Env = env ?? {};
  return realPath ?? path ?? filePath ?? page?.inputPath ?? '<markdown>';
}

function checkTokens(
  tokens: readonly Token[],
  file: string,
  origins: WeakMap<Token, Origin>,
  renderFence: RenderFence,
  settings: Settings,
): Map<Token, PlacedBlock> {
  const found: { token: Token; isTab: boolean }[] = [];
  let isTab = false;
  for (const token of tokens) {
    if (token.type.startsWith('container_code-group_')) isTab = token.type.endsWith('_open');
    if (token.type === 'fence') found.push({ token, isTab });
  }
  const { source = '', skippedLines = 0 } = found.map(({ token }) => origins.get(token)).find(Boolean) ?? {};
  const fences = found.map(({ token }) => readFence(token, skippedLines, renderFence));
  const page = checkPage(fences, settings);

  if (settings.failOn !== undefined && settings.failOn !== 'never') {
    const locateInPage = createFenceLocator(file, new LineIndex(source), fences);
    const locate: Locate = (block, position) => {
      const [snippet, region] = found[block]?.token.src ?? [];
      if (snippet === undefined) return locateInPage(block, position);
      // Only VitePress knows where a region starts, so its problems are reported at the `<<<`.
      return region || position.line === 0
        ? { file, line: fences[block]?.line ?? 1, column: 1 }
        : { file: snippet, ...position };
    };
    enforceFailOn(page.findMistakes(locate), settings);
  }
  return new Map(
    found.flatMap(({ token, isTab }, number) => {
      const block = page.blocks[number];
      return block ? [[token, { block, isTab }] as const] : [];
    }),
  );
}

function readFence(token: Token, skippedLines: number, renderFence: RenderFence): Fence {
  // markdown-it-attrs moves a final `{2,4-5}` from the info to the attributes.
  const ranges = token.attrs?.map(([name]) => name).filter((name) => /^[\d,-]+$/.test(name)) ?? [];
  const info = `${token.info.trim()}${ranges.length > 0 ? ` {${ranges.join(' ')}}` : ''}`;
  let text = token.content;
  // A snippet's file is read only when it is rendered.
  if (token.src && readBlock({ info, text })) renderFence(copyToken(token), (read) => (text = read));
  return { info, text, line: skippedLines + (token.map?.[0] ?? 0) + 1 };
}

/** A generator's rules change the token that they render. */
function copyToken(token: Token, changes: Partial<Token> = {}): Token {
  return Object.assign(Object.create(Object.getPrototypeOf(token)), token, changes);
}

function renderExample(
  token: Token,
  { block, isTab }: PlacedBlock,
  renderFence: RenderFence,
  { playground }: Settings,
): string {
  const { wrapper, caption, footer } = renderFrame(block, playground, isTab);
  // VitePress shows one child of a code group at a time, so the wrapper takes that part and its code always shows.
  const tabClasses = isTab ? ['vp-block', ...(/ active$/.test(token.info) ? ['active'] : [])] : [];
  const active = isTab ? ' active' : '';
  const code = block.isForeign
    ? renderFence(copyToken(token, { info: token.info.replace(/ active$/, '') + active }))
    : renderOwnCode(token, block, active, renderFence);
  const fitted = code.replace(VITEPRESS_BLOCK, `$& style="${isTab ? 'margin' : 'margin-block'}:0"`);

  // `v-pre` keeps Vue from reading `{{ }}` in the code and the messages.
  const properties = { ...wrapper, className: ['alp-example', ...tabClasses], 'v-pre': true };
  const opening = toHtml({ type: 'element', tagName: 'div', properties, children: [] }).replace(
    /<\/div>$/,
    '',
  );
  return `${opening}${caption ? toHtml(caption) : ''}${fitted.trimEnd()}${toHtml(footer)}</div>\n`;
}

/** The generator renders our `<pre>` as its highlighter's output, and so adds its own copy button and line numbers. */
function renderOwnCode(token: Token, block: ShownBlock, active: string, renderFence: RenderFence): string {
  const pre = toHtml(renderCode(block));
  const language = /^\s*([\w-]+)/.exec(token.info)?.[1] ?? 'alp';
  const numbering = /:(?:no-)?line-numbers(?:=\d+)?/.exec(token.info)?.[0] ?? '';
  const html = renderFence(copyToken(token, { info: language + numbering + active, attrs: null }), () => pre);
  return html.includes(pre) ? html : pre;
}
