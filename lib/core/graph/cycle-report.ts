import type { RelatedSpan } from '../diagnostics/diagnostic';
import type { Span } from '../text/span';
import { count, quote } from '../text/wording';

const MAX_EDGES_IN_MESSAGE = 12;
const MAX_RELATED_EDGES = 100;

/** One edge of a cycle, and where it is written. */
export interface CycleStep extends Span {
  dependent: string;
  needed: string;
  file: string;
  line: number;
}

/** Builds the message and related spans for a cycle in which each edge's `needed` is the next one's `dependent`. */
export function describeCycle<Edge>(
  cycle: readonly Edge[],
  toStep: (edge: Edge) => CycleStep,
  advice: string,
): { message: string; related: RelatedSpan[] } {
  const steps = cycle.slice(0, MAX_RELATED_EDGES).map(toStep);
  const describe = ({ dependent, needed }: CycleStep): string => `${quote(dependent)} needs ${quote(needed)}`;
  const shown = steps.slice(0, MAX_EDGES_IN_MESSAGE);
  const hidden = cycle.length - shown.length;
  const names = shown.map(({ dependent }) => dependent);
  const path = [...names, ...(hidden ? ['…'] : []), names[0]];
  const edges = shown.map((step) => `${describe(step)} (${step.file}:${step.line})`);
  if (hidden) edges.push(`and ${count(hidden, 'more edge')}`);
  const remedy = cycle.length === 1 ? 'Remove this dependency.' : advice;
  const related = steps.map((step) => {
    const { file, start, end } = step;
    return { file, start, end, message: `${describe(step)}.` };
  });
  return { message: `Dependency cycle: ${path.join(' → ')}. ${edges.join(', ')}. ${remedy}`, related };
}
