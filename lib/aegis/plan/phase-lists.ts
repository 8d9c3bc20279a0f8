import { cached } from '../../core';
import { type Block, isNumbered, listAncestors, listDescendants } from './blocks';
import type { PassedOver, Phase, PhaseList } from './phase';
import { buildPhaseTitle, withoutBold } from './phase-title';
import { findTablePhases } from './tables';
import {
  isBlank,
  isComment,
  isDescription,
  isHorizon,
  isStepsTitle,
  namesPhases,
  namesSchedule,
} from './words';

interface Candidate {
  phases: Phase[];
  /** How sure it is that these are phases. */
  weight: number;
}

/** Words that also number instructions, chapters and changelogs. They make phases only under a heading such as "Timeline". */
const WEAK_SERIES = new Set(['step', 'part', 'release', 'version', 'v']);
/** Headings under "Implementation notes" or "Dependencies and timeline" are still phases. */
const ALSO_A_PLAN = /^(?!.*risk).*(?:implementation|timeline)/i;
const WEIGHTS = { phases: 8, times: 3, names: 2, horizons: 0.25 };

/** Finds each list of phases in a plan, the likeliest first, and the lines that only look like phases. */
export function findPhaseLists(
  file: string,
  blocks: readonly Block[],
): { lists: PhaseList[]; passedOver: PassedOver[] } {
  const siblings = new Map<Block | undefined, Block[]>();
  for (const block of blocks) cached(siblings, block.parent, () => []).push(block);
  const passedOver: PassedOver[] = [];
  const keep = (phases: Phase[], explain: (phase: Phase) => string | undefined): Phase[] =>
    phases.filter((phase) => {
      const reason = explain(phase);
      if (reason) passedOver.push({ line: phase.block.line, text: withoutBold(phase.block.text), reason });
      return !reason;
    });

  const found = [...siblings].flatMap(([parent, children]) => {
    const numbered = findNumbered(children);
    return numbered.length > 0 ? numbered : findNamed(parent, children);
  });
  const possible = found
    .map(({ phases, weight }) => ({ phases: keep(phases, explainRejectedPhase), weight }))
    .filter(({ phases }) => phases.length > 0)
    .sort((a, b) => getLine(a) - getLine(b));
  const candidates = joinContinued(possible).filter(({ phases }) => {
    const reason = explainRejectedList(phases);
    return keep(phases, () => reason).length > 0;
  });
  const lists = withoutInnerLists(candidates).map((candidate) => toList(file, candidate));
  return {
    lists: lists.sort((a, b) => b.score - a.score),
    passedOver: passedOver.sort((a, b) => a.line - b.line),
  };
}

function getLine({ phases }: Candidate): number {
  return phases[0]?.block.line ?? 0;
}

/** Finds the siblings that have a title such as `Phase 1`, and the rows of their tables. */
function findNumbered(children: readonly Block[]): Candidate[] {
  const series = new Map<string, Phase[]>();
  const tables = new Map<number, Block[]>();
  for (const [index, block] of children.entries()) {
    const { kind, title, line } = block;
    // The rows of one table are on adjacent lines.
    if (kind === 'row') cached(tables, line - index, () => []).push(block);
    if (!title || (WEAK_SERIES.has(title.series) && !findHeadings(block).slice(0, 1).some(namesSchedule)))
      continue;
    cached(series, `${title.series} ${kind === 'item'}`, () => []).push({
      ...title,
      block,
      children: block.children,
    });
  }
  for (const phases of series.values()) phases.unshift(...findUnnumberedFirst(phases, children));
  return [...series.values(), ...[...tables.values()].map(findTablePhases)].flatMap((phases) => {
    const [first] = phases;
    const isWeak = first?.series === 'time' || WEAK_SERIES.has(first?.series ?? '');
    return first ? { phases, weight: isWeak ? WEIGHTS.times : WEIGHTS.phases } : [];
  });
}

/** A list that starts at `Phase 2` may have its first phase just above, under a name such as `MVP`. */
function findUnnumberedFirst([second]: readonly Phase[], siblings: readonly Block[]): Phase[] {
  if (second?.series !== 'phase' || second.number !== 2) return [];
  const block = siblings[siblings.indexOf(second.block) - 1];
  const isFirst = block?.kind === second.block.kind && !block.title && /\bMVP\b/.test(block.text);
  return isFirst ? [{ ...buildPhaseTitle(block.text, 1), block, children: block.children }] : [];
}

/** Finds the entries of a list such as "Milestones" or "Next steps", which have names but no `Phase 1`. */
function findNamed(parent: Block | undefined, children: readonly Block[]): Candidate[] {
  const heading = parent && parent.kind !== 'item' && !parent.title ? parent.text : '';
  const kinds = ['heading', 'label', 'item'].map((kind) =>
    children.filter(
      (block) => block.kind === kind && !isDescription(block.text) && !isStepsTitle(block.text),
    ),
  );
  for (const entries of kinds) {
    const isTitle = parent?.level === 1;
    const named =
      namesPhases(heading) && !isTitle ? entries : namesSchedule(heading) ? entries.filter(isNumbered) : [];
    // The numbered sections under a plan's title are its chapters.
    const isPlan = named.length > 1 && !(isTitle && named[0]?.kind !== 'item');
    const horizons = entries.filter((block) => isHorizon(block.text) && block.children.length > 0);
    if (!isPlan && (horizons.length < 2 || horizons.length * 2 <= entries.length)) continue;
    const chosen = isPlan ? named : entries;
    if (chosen.some((block) => block.children.some(({ title }) => title?.series === 'phase'))) return [];
    const phases = chosen.map((block, index) => ({
      ...buildPhaseTitle(block.text, index + 1),
      block,
      children: block.children,
    }));
    return [{ phases, weight: isPlan ? WEIGHTS.names : WEIGHTS.horizons }];
  }
  return [];
}

/** The titles above a block, the nearest first. */
function findHeadings(block: Block): string[] {
  return listAncestors(block).flatMap(({ kind, text }) => (kind === 'item' ? [] : withoutBold(text)));
}

function explainRejectedPhase({ block, name, children }: Phase): string | undefined {
  const above = listAncestors(block).find(
    ({ level, text }) =>
      level !== 1 && isComment(text) && !(block.kind === 'heading' && ALSO_A_PLAN.test(text)),
  );
  if (above) return `It stands under “${withoutBold(above.text)}”.`;
  const isUnfilled = name
    ? isBlank(name)
    : children.length > 0 && children.every(({ text }) => isBlank(text));
  return isUnfilled ? 'It is still the template’s placeholder.' : undefined;
}

function explainRejectedList(phases: readonly Phase[]): string | undefined {
  const hasWork = ({ name, block, children }: Phase) =>
    name !== '' || (block.kind !== 'row' && children.length > 0);
  if (!phases.some(hasWork)) return 'It has neither a name nor steps.';
  const [first, second] = phases;
  if (!first || second) return undefined;
  if (first.block.kind === 'heading' && (first.isSetOff || first.number <= 1)) return undefined;
  const isPlanned =
    findHeadings(first.block).some(namesSchedule) ||
    (first.block.kind === 'label' && first.children.length > 0);
  return isPlanned ? undefined : 'It only mentions a phase.';
}

/** Joins the lists whose numbers go on from one section to another, as from "Done" to "Next". */
function joinContinued(candidates: readonly Candidate[]): Candidate[] {
  const latest = new Map<string, Candidate>();
  return candidates.filter((candidate) => {
    const [first] = candidate.phases;
    if (!first) return false;
    const key = `${first.series} ${first.block.level > 0 || first.block.kind}`;
    const earlier = latest.get(key);
    const last = earlier?.phases.at(-1);
    const isNext =
      last && first.order > last.order && (first.series === 'time' || first.number <= last.number + 1);
    if (earlier && isNext && first.block.line > last.block.last) {
      for (const phase of candidate.phases) earlier.phases.push(phase);
      return false;
    }
    // A list within a phase does not interrupt the list around it.
    if (!last || first.block.line > last.block.last) latest.set(key, candidate);
    return true;
  });
}

/** A list that lies within one phase of a longer list is that phase's steps. */
function withoutInnerLists(candidates: readonly Candidate[]): Candidate[] {
  const outer = candidates.filter(({ phases, weight }) => phases.length > 1 && weight > WEIGHTS.names);
  const blocks = new Set(outer.flatMap(({ phases }) => phases.map(({ block }) => block)));
  return candidates.filter(({ phases }) => {
    const end = phases.at(-1)?.block.line ?? 0;
    return (
      !phases[0] || !listAncestors(phases[0].block).some((block) => blocks.has(block) && end <= block.last)
    );
  });
}

function toList(file: string, { phases, weight }: Candidate): PhaseList {
  const [heading = ''] = phases[0] ? findHeadings(phases[0].block) : [];
  // A plan whose own title is `Phase 2: Name` has its real phases inside.
  const isWholePlan = phases.length === 1 && phases[0]?.block.level === 1;
  let size = 0;
  for (const phase of phases)
    size += (phase.name ? 1 : 0.5) * (1 + (phase.block.kind === 'row' ? 0 : listDescendants(phase).length));
  return { file, heading, phases, score: isWholePlan ? 0 : weight * size };
}
