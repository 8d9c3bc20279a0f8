import { readWrittenOptions, type WrittenExample, type WrittenOptions } from '../protocol';
import { codeText, GUTTERS } from './code-text';
import { withoutHtmlIndentation } from './indentation';

export const TAG = 'alp-playground';
const ALP =
  '.language-alp,.lang-alp,.highlight-alp,.highlight-source-alp,[lang=alp],[data-lang=alp],[data-language=alp]';
const STATIC = '[data-alp-static],[contenteditable=true],[contenteditable=""]';

/** Finds the elements to replace with examples: `<alp-playground>`s, code blocks' wrappers, and bare `<pre>`s. */
export function findExamples(): HTMLElement[] {
  const blocks = [
    ...document.querySelectorAll<HTMLElement>(`pre:is(${ALP}),div:is(${ALP}) pre,pre>code:is(${ALP})`),
  ]
    .flatMap((found) => found.closest('pre') ?? [])
    .filter((pre) => !pre.closest(`${TAG},${GUTTERS}`))
    .map(findWrapper);
  const examples = [...document.querySelectorAll<HTMLElement>(TAG), ...blocks];
  return examples.filter((example) => !example.closest(STATIC) && !example.querySelector(STATIC));
}

/** Finds a code block's wrapper, so that its label, copy button and line numbers are replaced with it. */
function findWrapper(pre: HTMLElement): HTMLElement {
  const wrapper = pre.closest<HTMLElement>(`div:is(${ALP})`) ?? pre.closest<HTMLElement>('div.highlight');
  return wrapper && findCodeBlocks(wrapper).length === 1 && !wrapper.querySelector('p') ? wrapper : pre;
}

function findCodeBlocks(element: Element): Element[] {
  if (element.localName === 'pre') return [element];
  return [...element.querySelectorAll('pre')].filter(
    (pre) => !pre.closest(GUTTERS) && !pre.parentElement?.closest('pre') && !pre.querySelector('.lnt'),
  );
}

export function readExample(element: Element, defaults: WrittenOptions): WrittenExample {
  const isOurs = element.localName === TAG;
  const files = findCodeBlocks(element).map((pre) => {
    const before = pre.previousSibling instanceof Text ? pre.previousSibling.data : '';
    const text = isOurs ? withoutHtmlIndentation(codeText(pre), before) : codeText(pre);
    const named = isOurs ? pre.closest(`${TAG} [data-file]`) : null;
    return {
      path: named?.getAttribute('data-file') ?? undefined,
      text: /[^\n]$/.test(text) ? `${text}\n` : text,
    };
  });
  return {
    files,
    options: { ...defaults, ...(isOurs && readWrittenOptions((name) => element.getAttribute(name))) },
  };
}
