import { oneLine } from '../syntax/write';
import { type Block, listDescendants } from './blocks';
import type { Phase } from './phase';
import { isDescription, isStepsTitle } from './words';

export interface TaskBody {
  text: string;
  /** The text of each checkbox. */
  steps: string[];
}

/** A sentence that leads up to a list, such as `We see these risks:`. */
const COMMENT_LEAD = /\b(risks|assumptions|questions|caveats|concerns)( are| include| remain)?[*_:]{1,5}$/i;
const DONE = /^[*_]{0,2}[✅✔☑✓]/u;

/** Writes all of a phase's text in its order: what leads up to the steps as the description, and then the rest. */
export function buildTaskBody(phase: Phase): TaskBody {
  const blocks = listDescendants(phase);
  const top = blocks.reduce(
    (least, { kind, level }) => (kind === 'heading' ? Math.min(least, level) : least),
    6,
  );
  // A rule at the end only parts the phase from the next.
  const last = blocks.findLast(({ kind }) => kind !== 'rule')?.line ?? 0;
  const steps: string[] = [];
  const description: string[] = [];
  const implementation: string[] = [];
  let previous: Block | undefined;

  /** `margin` is the indentation of the task's text at this depth. */
  function write(block: Block, margin: string, isAside: boolean, lines: string[]): void {
    const { kind, text, children } = block;
    if (block.line > last) return;
    if (previous && needsBlankLine(previous, block))
      lines.push(...Array(kind === 'code' ? Math.max(1, block.line - previous.line - 1) : 1).fill(''));
    previous = block;
    const holdsAside = isAside || describesWork(block);
    if (kind === 'item') {
      const isStep = block.checked !== undefined || (!holdsAside && !isGroupTitle(block));
      const marker = isStep ? '-' : block.marker;
      const box = isStep ? `[${(block.checked ?? DONE.test(text)) ? 'x' : ' '}] ` : '';
      if (isStep) steps.push(oneLine(text));
      lines.push(`${margin}${marker} ${box}${text}`.trimEnd());
      const inner = margin + ' '.repeat(marker.length + 1);
      // Whoever wrote a checkbox chose to give none to the details under it.
      for (const child of children) write(child, inner, holdsAside || block.checked !== undefined, lines);
      return;
    }
    lines.push(
      kind === 'heading'
        ? `${'#'.repeat(Math.min(6, block.level - top + 3))} ${text}`
        : margin + outdent(block),
    );
    for (const child of children) write(child, margin, holdsAside, lines);
  }

  for (const child of phase.children) {
    const lines: string[] = [];
    write(child, '', false, lines);
    for (const line of lines) (steps.length > 0 ? implementation : description).push(line);
  }
  const title = `${phase.text}${phase.block.checked ? ' (done)' : ''}`;
  const parts = [
    '## Description',
    title,
    description.join('\n'),
    '## Implementation',
    implementation.join('\n'),
  ];
  return {
    text: `${parts
      .map((part) => part.replace(/^\n+/, ''))
      .filter(Boolean)
      .join('\n\n')}\n`,
    steps,
  };
}

function needsBlankLine(previous: Block, block: Block): boolean {
  // The blocks that are made from a row share its line.
  if (block.line === previous.line) return block.kind === 'label' || previous.kind === 'label';
  return block.line > previous.line + 1 || block.kind === 'heading' || previous.kind === 'heading';
}

/** Whether a line is a title such as `Risks`, or a fact such as `Duration: 2 weeks`. A bare `- Metrics` is work. */
function describesWork({ kind, text, children }: Block): boolean {
  if (kind === 'item') return (children.length > 0 || /^[^(]{0,60}[:：]/.test(text)) && isDescription(text);
  return isDescription(text) || (kind === 'label' && COMMENT_LEAD.test(text));
}

/** Whether an item only stands over others, as `- Tasks:` does. */
function isGroupTitle({ text, children }: Block): boolean {
  return children.length > 0 && isStepsTitle(text) && !/[:：][*_ ]*[^*_ ]/.test(text);
}

/** Code that is only indented keeps its indentation. Other lines lose theirs, or that of their fence. */
function outdent({ kind, source, indent, parent }: Block): string {
  const content = parent?.kind === 'item' ? parent.indent + parent.marker.length + 1 : 0;
  const column = kind !== 'code' && indent >= content + 4 ? content : indent;
  let at = 0;
  for (let width = 0; width < column && /[ \t]/.test(source[at] ?? ''); at++)
    width += source[at] === '\t' ? 4 : 1;
  return source.slice(at);
}
