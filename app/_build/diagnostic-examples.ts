import type { AnalyzeInput } from '../../lib/alp';
import type { Files } from '../../lib/core';
import { getFilesUnder, readFixtureFolder } from './fixtures';

export interface DiagnosticExamples {
  explanation: string;
  failing: AnalyzeInput['files'];
  /** Describes a failing tree that is made from a recipe. */
  summary?: string;
  fixed: Files;
}

/** The contents of `failing.json`, which generates a tree that cannot be committed as it is. */
interface Recipe {
  summary: string;
  files: { path: string; copies?: number; parts: { text?: string; times?: number; bytes?: number[] }[] }[];
}

export function readDiagnosticExamples(code: string): DiagnosticExamples {
  const folder = readFixtureFolder('diagnostics', code);
  const recipe: Recipe | null = JSON.parse(folder['failing.json'] ?? 'null');
  return {
    explanation: folder['explanation.md'] ?? '',
    failing: recipe
      ? Object.fromEntries(recipe.files.flatMap(expandRecipeFile))
      : getFilesUnder(folder, 'failing'),
    summary: recipe?.summary,
    fixed: getFilesUnder(folder, 'fixed'),
  };
}

function expandRecipeFile({
  path,
  copies = 1,
  parts,
}: Recipe['files'][number]): [string, string | Uint8Array][] {
  const pieces = parts.map(({ text = '', times = 1, bytes }) => bytes ?? text.repeat(times));
  const content = parts.some(({ bytes }) => bytes)
    ? Buffer.concat(pieces.map((piece) => Buffer.from(piece)))
    : pieces.join('');
  return Array.from({ length: copies }, (_, index) => [path.replace('#', String(index + 1)), content]);
}
