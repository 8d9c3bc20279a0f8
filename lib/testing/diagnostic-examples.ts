import { existsSync, readFileSync } from 'node:fs';
import { readFolder } from './disk';

export const DIAGNOSTIC_EXAMPLES = 'fixtures/diagnostics';

export const mendedExample = (code) => readFolder(`${DIAGNOSTIC_EXAMPLES}/${code}/mended`);

/** A tree that cannot be committed as it is has a recipe, `failing.json`, in place of `failing/`. */
export function failingExample(code) {
  const folder = `${DIAGNOSTIC_EXAMPLES}/${code}/failing`;
  if (existsSync(folder)) return readFolder(folder);
  return Object.fromEntries(JSON.parse(readFileSync(`${folder}.json`, 'utf8')).files.flatMap(expand));
}

function expand({ path, copies = 1, parts }) {
  const pieces = parts.map(({ text, times = 1, bytes }) => bytes ?? text.repeat(times));
  const content = parts.some(({ bytes }) => bytes)
    ? Buffer.concat(pieces.map((piece) => Buffer.from(piece)))
    : pieces.join('');
  return Array.from({ length: copies }, (_, index) => [path.replace('#', index + 1), content]);
}
