import { getFilesUnder, readFixtureFolder } from './fixtures';

/** The contents of `failing.json`, which generates a tree that cannot be committed as it is. */
interface Recipe {
  summary: string;
  files: { path: string; copies?: number; parts: { text?: string; times?: number; bytes?: number[] }[] }[];
}

export function readDiagnosticExamples(code: string) {
  const folder = readFixtureFolder('diagnostics', code);
  const recipe: Recipe | null = JSON.parse(folder['failing.json'] ?? 'null');
  return {
    explanation: folder['explanation.md'] ?? '',
    failing: recipe
      ? Object.fromEntries(recipe.files.flatMap(expandRecipeFile))
      : getFilesUnder(folder, 'failing'),
    /** Describes a failing tree that is made from a recipe. */
    summary: recipe?.summary,
    fixed: getFilesUnder(folder, 'fixed'),
  };
}

function expandRecipeFile(file: Recipe['files'][number]): [string, string | Uint8Array][] {
  const { path, copies = 1, parts } = file;
  const pieces = parts.map(({ text = '', times = 1, bytes }) => bytes ?? text.repeat(times));
  const content = parts.some(({ bytes }) => bytes)
    ? Buffer.concat(pieces.map((piece) => Buffer.from(piece)))
    : pieces.join('');
  return Array.from({ length: copies }, (_, index) => [path.replace('#', String(index + 1)), content]);
}
