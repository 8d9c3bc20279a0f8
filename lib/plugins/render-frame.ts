import type { Element, Properties } from 'hast';
import { CATALOGUE, cached, errorRoute, messageParts, type Severity } from '../core';
import type { ExampleProblem } from '../examples';
import { encodeLink, LinkError } from '../share';
import { SEVERITY_COLOURS } from './colours';
import { element } from './element';
import type { ShownBlock } from './page';

/** What goes around a block's code. */
export interface Frame {
  /** The attributes of the `<div>` that holds it all. */
  wrapper: Properties;
  caption?: Element;
  footer: Element;
}

type RepeatedProblem = ExampleProblem & { lines: Set<number> };

const SEVERITY_NAMES: Record<Severity, string> = { error: 'Error', warning: 'Warning', info: 'Info' };
// A new tab also keeps a site's router from taking a playground on the same host for one of its own pages.
const NEW_TAB = { target: '_blank', rel: ['noopener'] };
const SMALL_TEXT = 'font-size:.85em;line-height:1.5;overflow-wrap:anywhere';

/** `isTab` says that the block is a tab of a code group, which shows its label and draws a box around it. */
export function renderFrame(block: ShownBlock, playground: string, isTab = false): Frame {
  const { listing, options, path, example, problems } = block;
  const file = options.group === undefined ? options.file : path;
  const names = new Set([listing.label, listing.title, file].filter((name) => name !== undefined));
  if (isTab && listing.label) names.delete(listing.label);

  const link = buildLink(block);
  const opener =
    link instanceof LinkError
      ? `This example cannot be opened in the playground. ${link.message}`
      : element('a', { className: ['alp-open'], href: playground + link, ...NEW_TAB }, [
          'Open in the playground',
        ]);
  const items = groupRepeats(problems).map((problem) => renderProblem(problem, playground));
  const list = element(
    'ul',
    { className: ['alp-problems'], style: 'list-style:none;margin:0;padding:0' },
    items,
  );
  const captionStyle = `${SMALL_TEXT};font-weight:600;padding:${isTab ? '12px 24px 0' : '0 0 .4em'}`;
  const footerStyle = `${SMALL_TEXT};padding:${isTab ? '0 24px 12px' : '.3em 0 0'}`;
  return {
    wrapper: {
      className: ['alp-example'],
      dataAlpLink: link instanceof LinkError ? undefined : link,
      dataAlpFilter: JSON.stringify(example.filter),
      // The variable is Docusaurus's margin under a code block, which would part the code from its messages.
      style: isTab ? 'padding:0' : 'margin:1em 0;--ifm-leading:0',
    },
    caption:
      names.size > 0
        ? element('div', { className: ['alp-caption'], style: captionStyle }, [[...names].join(' · ')])
        : undefined,
    footer: element('div', { className: ['alp-footer'], style: footerStyle }, [
      ...(items.length > 0 ? [list] : []),
      element('div', { style: 'text-align:end' }, [opener]),
    ]),
  };
}

/** An example that no link can hold is still shown. */
function buildLink({ example, active }: ShownBlock): string | LinkError {
  try {
    return encodeLink({ ...example.tree, active });
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** A message that several lines give is shown once. */
function groupRepeats(problems: readonly ExampleProblem[]): RepeatedProblem[] {
  const groups = new Map<string, RepeatedProblem>();
  for (const problem of problems) {
    const { code, line, message } = problem;
    cached(groups, `${line > 0} ${code} ${message}`, () => ({
      ...problem,
      lines: new Set<number>(),
    })).lines.add(line);
  }
  return [...groups.values()];
}

function renderProblem(
  { severity, code, line, lines, message }: RepeatedProblem,
  playground: string,
): Element {
  const colours = SEVERITY_COLOURS[severity];
  // The other codes are about an example's options, and have no page in the reference.
  const isEngineCode = Object.hasOwn(CATALOGUE, code);
  const onLines = `on ${lines.size > 1 ? 'lines' : 'line'} ${[...lines].join(', ')}`;
  const place = line > 0 ? onLines : isEngineCode ? 'in the set-up' : 'in the options';
  const href = playground + errorRoute(code).slice(1);
  const style = `margin:.3em 0;padding:.3em .75em;border-inline-start:3px solid ${colours.line};background:${colours.tint}`;
  return element('li', { className: [`alp-${severity}`], style }, [
    element('strong', { style: `color:${colours.text}` }, [`${SEVERITY_NAMES[severity]} ${place}:`]),
    ' ',
    ...messageParts(message).map(({ text, isCode }) => (isCode ? element('code', {}, [text]) : text)),
    ' ',
    isEngineCode ? element('a', { href, ...NEW_TAB, style: 'display:inline-block' }, [code]) : `[${code}]`,
  ]);
}
