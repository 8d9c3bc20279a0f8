import { type Case, filterCases, listCaseCategories } from '../../lib/compliance';
import { type Cell, type Column, ENGINE_ID, getCell } from './columns';
import type { PageState } from './page-state';
import { getCoverage, judgeRequirement, type Requirement } from './requirements';

export const AREA_TITLES = new Map([
  ['syntax', 'Syntax'],
  ['schema', 'Schema validation'],
  ['graph', 'Dependency graph'],
  ['policy', 'Policy enforcement'],
  ['lifecycle', 'Lifecycle'],
]);

/** The chosen parser beside our engine, or all of them when the page has no parser with that id. */
export function selectColumns(columns: readonly Column[], parser: string): readonly Column[] {
  if (!columns.some(({ id }) => id === parser)) return columns;
  return columns.filter(({ id }) => id === parser || id === ENGINE_ID);
}

/** The cases that pass the filters, and the open one whatever they are. */
export function selectCases(cases: readonly Case[], columns: readonly Column[], state: PageState): Case[] {
  const { area, expected, cause } = state;
  const names = [state.name.trim().toLowerCase().replace(/\s+/g, '-')];
  const named = new Set(filterCases(cases, { names, rulings: !state.noRulings }));
  const shown = selectColumns(columns, state.parser);
  return cases.filter((item) => {
    const cells = shown.map((column) => getCell(column, item.name));
    const matches =
      named.has(item) &&
      (area === '' || item.area === area) &&
      (expected === '' || expected === item.kind || listCaseCategories(item).includes(expected)) &&
      (cause === '' || cells.some((cell) => cell.cause === cause)) &&
      matchesVerdicts(cells, state);
    return matches || item.name === state.case;
  });
}

export function selectRequirements(
  requirements: readonly Requirement[],
  columns: readonly Column[],
  state: PageState,
): Requirement[] {
  const text = state.name.trim().toLowerCase();
  const shown = selectColumns(columns, state.parser);
  return requirements.filter((item) => {
    const cells = shown.map((column) => judgeRequirement(item, column));
    const matches =
      [item.spec, item.summary, ...item.cases].some((part) => part.toLowerCase().includes(text)) &&
      (state.coverage === '' || state.coverage === getCoverage(item)) &&
      !(state.noRulings && item.ruling) &&
      matchesVerdicts(cells, state);
    return matches || item.id === state.requirement;
  });
}

function matchesVerdicts(cells: readonly Cell[], { failures, disagreements }: PageState): boolean {
  const verdicts = new Set(cells.map(({ status }) => status));
  verdicts.delete('outdated');
  verdicts.delete('not-run');
  return (!failures || verdicts.has('fails')) && (!disagreements || verdicts.size > 1);
}
