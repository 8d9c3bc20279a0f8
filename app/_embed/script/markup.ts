import type { ExampleFilter } from '../../../lib/examples';
import { type PageExample, readWrittenOptions, type WrittenOptions } from '../protocol';
import { type Code, isGutter, readCode } from './code-text';

export const TAG = 'alp-playground';
/** A block that our build-time plugins rendered. One that is too long for a link has only the filter. */
const RENDERED = 'div:is([data-alp-link],[data-alp-filter])';
const ALP =
  '.language-alp,.lang-alp,.highlight-alp,.highlight-source-alp,[lang=alp],[data-lang=alp],[data-language=alp]';
/** Hugo, when it is told to guess, writes this in place of a language that it does not know. */
const LOST_LANGUAGE = '.language-fallback';
const STATIC = '[data-alp-static],[contenteditable=true],[contenteditable=""]';

/** The attributes in which generators keep the words that follow a fence's language. */
const META = ['data-meta', 'meta', 'metastring', 'data-metastring', 'data-info'];
/** Other generators make each word an attribute, with or without `data-`. */
const WORDS =
  'error warning allow within group file profile pane now workflow task fail open complete static'.split(' ');
/** A block of another language may be a file of a group. */
const IN_GROUP = `${META.map((name) => `[${name}*="group="]`)},[group][file],[data-group][data-file]`;

export interface Markup {
  /** A `block` or an `element` is checked in the browser, a `rendered` block was at build time, and a `live` element starts by itself. */
  kind: 'block' | 'element' | 'rendered' | 'live';
  example: PageExample;
  codes: Code[];
}

/** Finds the page's examples, in its order: `<alp-playground>`s, code blocks' wrappers, and bare `<pre>`s. */
export function findExamples(): HTMLElement[] {
  const [own, mark] = [`${TAG},${RENDERED}`, `:is(${ALP},${LOST_LANGUAGE},${IN_GROUP})`];
  const selector = `${own},pre${mark},div${mark} pre,pre>code${mark}`;
  const examples = [...document.querySelectorAll<HTMLElement>(selector)].flatMap((found) => {
    if (found.parentElement?.closest(own)) return [];
    if (found.matches(own)) return found;
    const pre = found.closest('pre');
    return pre && !isGutter(pre) ? findWrapper(pre) : [];
  });
  return [...new Set(examples)].filter(
    (example) => !example.closest(STATIC) && !example.querySelector(STATIC),
  );
}

/** Finds a code block's wrapper, so that its label, copy button and line numbers give way to the editor with it. */
function findWrapper(pre: HTMLElement): HTMLElement {
  const wrapper =
    pre.closest<HTMLElement>(`div:is(${ALP},${IN_GROUP})`) ?? pre.closest<HTMLElement>('div.highlight');
  return wrapper && findCodeBlocks(wrapper).length === 1 && !wrapper.querySelector('p') ? wrapper : pre;
}

function findCodeBlocks(element: HTMLElement): HTMLElement[] {
  if (element.localName === 'pre') return [element];
  return [...element.querySelectorAll('pre')].filter(
    (pre) => !isGutter(pre) && !pre.parentElement?.closest('pre'),
  );
}

export function readMarkup(element: HTMLElement, defaults: WrittenOptions): Markup {
  const codes = findCodeBlocks(element).map(readCode);
  const files = codes.map(({ pre, text }) => ({
    path: pre.closest(`${TAG} [data-file]`)?.getAttribute('data-file') ?? undefined,
    text,
  }));
  if (element.localName === TAG) {
    const own = readWrittenOptions((name) => element.getAttribute(name));
    const kind = own.pane || (own.link && codes.length === 0) ? 'live' : 'element';
    return { kind, codes, example: { files, options: { ...defaults, ...own } } };
  }
  if (element.matches(RENDERED)) {
    // The build chose the profile and the pane, and the link holds them.
    const options = { ...defaults, profile: undefined, pane: undefined, link: element.dataset.alpLink };
    return {
      kind: 'rendered',
      codes,
      example: { files, options, filter: readFilter(element.dataset.alpFilter) },
    };
  }
  return {
    kind: 'block',
    codes,
    example: { files, options: defaults, info: readInfo(element, codes[0]?.pre ?? element) },
  };
}

/** Rebuilds what followed a block's opening fence. */
function readInfo(wrapper: Element, pre: Element): string {
  const code = pre.querySelector('code') ?? pre;
  const words = [...new Set([wrapper, pre, code])].flatMap((element) => [
    ...META.flatMap((name) => element.getAttribute(name) ?? []),
    ...WORDS.flatMap((name) => {
      const value = element.getAttribute(name) ?? element.getAttribute(`data-${name}`);
      if (value === null) return [];
      return ['', 'true', name, `data-${name}`].includes(value) ? name : `${name}="${value}"`;
    }),
  ]);
  if (code.closest(ALP)) return ['alp', ...new Set(words)].join(' ');
  return code.closest(IN_GROUP) ? ['text', ...new Set(words)].join(' ') : '';
}

/** Without a filter that can be read, the example shows all its problems. */
function readFilter(json = ''): ExampleFilter | undefined {
  try {
    return { allow: [], show: [], ...JSON.parse(json) };
  } catch {
    return undefined;
  }
}
