import { getOwn } from '../json';
import type { Files } from '../paths';
import { applyTextEdits, type Edit, type TextEdit } from './edits';
import { LineIndex } from './line-index';
import type { Location, Position } from './span';

const compare = (a: Position, b: Position): number => a.line - b.line || a.column - b.column;
const getEnd = ({ endLine, endColumn }: TextEdit): Position => ({ line: endLine, column: endColumn });

function replacementsIn(file: string, edits: readonly Edit[]): TextEdit[] {
  return edits.filter((edit): edit is TextEdit => edit.kind === 'replace' && edit.file === file);
}

/** Where the text at `at` is after the edits. A place within replaced text goes to the end of the new text. */
export function positionAfter(files: Files, edits: readonly Edit[], file: string, at: Position): Position {
  const text = getOwn(files, file) ?? '';
  const earlier = replacementsIn(file, edits).filter((edit) => compare(edit, at) < 0);
  const end = earlier.map(getEnd).reduce((a, b) => (compare(a, b) < 0 ? b : a), at);
  const head = applyTextEdits(text.slice(0, new LineIndex(text).offset(end)), earlier);
  return new LineIndex(head).position(head.length);
}

/** Finds where to show a fix: the new text nearest to the problem, or else a created file, or else the problem. */
export function findChangedPlace(files: Files, edits: readonly Edit[], problem: Location): Location {
  const distance = ({ line }: TextEdit): number => Math.abs(line - problem.line);
  const [nearest] = replacementsIn(problem.file, edits).sort((a, b) => distance(a) - distance(b));
  const created = edits.find(({ kind }) => kind === 'create');
  if (!nearest && created) return { file: created.file, line: 1, column: 1, endLine: 1, endColumn: 1 };

  const { line, column } = positionAfter(files, edits, problem.file, nearest ?? problem);
  const added = nearest?.text ?? '';
  const end = new LineIndex(added).position(added.length);
  const moved = edits.find((edit) => edit.kind === 'rename' && edit.file === problem.file);
  return {
    file: moved?.kind === 'rename' ? moved.to : problem.file,
    line,
    column,
    endLine: line + end.line - 1,
    endColumn: end.line === 1 ? column + added.length : end.column,
  };
}
