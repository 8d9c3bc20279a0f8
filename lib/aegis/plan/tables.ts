import { type Block, TABLE_RULE } from './blocks';
import type { Phase } from './phase';
import { buildPhaseTitle, type PhaseTitle, readPhaseTitle, withoutBold } from './phase-title';
import { isOnlyTime, isStepsTitle, toWords } from './words';

const PHASE_COLUMN = /^(phase|milestone|sprint|stage|iteration|week|day|month)s?(?: name| no| number)?$/;
const NAME_COLUMN = /\b(name|title|theme|focus|milestone|phase|goal|objective|description|deliverable)s?\b/i;

/** Finds the phases among rows that follow each other. A row that has none, such as `Total`, is left out. */
export function findTablePhases([header, rule, ...rows]: readonly Block[]): Phase[] {
  if (!header || !rule || !TABLE_RULE.test(rule.text)) return [];
  const columns = splitRow(header).map(withoutBold);
  return rows.flatMap((row, index) => {
    const cells = splitRow(row);
    // The first column may only count the rows.
    const at = /^(#|no\.?|id|)$/i.test(columns[0] ?? '') && !readPhaseTitle(cells[0] ?? '') ? 1 : 0;
    const title = readCell(cells[at] ?? '', columns[at] ?? '', index + 1);
    if (!title) return [];
    const others = cells.flatMap((cell, place) =>
      place === at || cell === '' ? [] : { cell, column: columns[place] ?? '' },
    );
    const names = others.filter(({ cell }) => /\p{L}/u.test(cell) && !isOnlyTime(cell));
    const named =
      names.find(({ column }) => NAME_COLUMN.test(column)) ??
      names.find(({ column }) => isStepsTitle(column));
    const name = title.name || buildPhaseTitle(named?.cell.split(/<br/i, 1)[0] ?? '', 0).name;
    const children = others.map(({ cell, column }) => toBlock(row, column, cell));
    return {
      ...title,
      name,
      block: row,
      children: children.sort((a, b) => a.children.length - b.children.length),
    };
  });
}

function readCell(cell: string, column: string, position: number): PhaseTitle | undefined {
  const own = readPhaseTitle(cell);
  if (own?.isSetOff) return own;
  const word = PHASE_COLUMN.exec(toWords(column))?.[1];
  if (!word || /^(total|overall|$)/.test(toWords(cell))) return undefined;
  const counted =
    /^\P{L}{0,4}\d(?!\d{3})/u.test(cell) &&
    readPhaseTitle(`${column.split(' ', 1)[0]?.replace(/s$/, '')} ${withoutBold(cell)}`);
  return own ?? (counted || (/^(week|day|month)$/.test(word) ? undefined : buildPhaseTitle(cell, position)));
}

function splitRow({ text }: Block): string[] {
  const cells = text
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|/);
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/** A cell becomes a line such as `Owner: Design`, or steps when its column is one such as "Tasks". */
function toBlock(row: Block, column: string, cell: string): Block {
  const line = (kind: Block['kind'], text: string, children: Block[] = []): Block => ({
    ...row,
    kind,
    text,
    source: text,
    marker: '-',
    indent: 0,
    children,
  });
  if (!isStepsTitle(column)) return line('text', `- ${column && `${column}: `}${cell}`);
  const steps = cell.split(/<br ?\/?>|; /i).map((step) => step.trim().replace(/^[-•*] /, ''));
  return line(
    'label',
    `${column}:`,
    steps.filter(Boolean).map((step) => line('item', step)),
  );
}
