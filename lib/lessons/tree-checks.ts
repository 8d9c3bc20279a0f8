import type { Snapshot } from '../analysis';
import { judgeEngine, readSuite } from '../compliance';
import { baseName, compileGlob, count, quote } from '../core';
import type { Check, Obstacle } from './goal';

// These checks do not look at objects, so they work for any kind of file.

export function checkProblems(check: Check<'problems'>, { analysis }: Snapshot): Obstacle {
  const { code, count: wanted = 0 } = check;
  const isWatched = check.file === undefined ? () => true : compileGlob(check.file);
  const found = analysis.diagnostics.filter(
    (problem) => isWatched(problem.file) && (code ? problem.code === code : problem.severity !== 'info'),
  );
  if (found.length === wanted) return undefined;
  const [first] = found;
  if (first && wanted === 0) return `${quote(baseName(first.file))}, line ${first.line}: ${first.message}`;
  return `Expected ${count(wanted, 'problem')}${code ? ` with the code ${quote(code)}` : ''}, found ${found.length}.`;
}

export function checkFile({ path, contains, mostLines }: Check<'file'>, { files }: Snapshot): Obstacle {
  const isMeant = compileGlob(path);
  const texts = Object.entries(files).flatMap(([file, text]) => (isMeant(file) ? [text] : []));
  if (texts.length === 0) return `There is no file ${quote(path)}.`;
  if (contains !== undefined && !texts.some((text) => text.includes(contains)))
    return `${quote(path)} does not hold ${quote(contains)}.`;
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '').length;
  return lines > (mostLines ?? lines) ? `${count(lines, 'line')} remain, blank ones aside.` : undefined;
}

export function checkCase({ name }: Check<'case'>, { files }: Snapshot): Obstacle {
  let cases: ReturnType<typeof readSuite>;
  try {
    // Only this case is read, so that a half-typed baseline blocks no other goal.
    cases = readSuite(Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith(name))));
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
  const item = cases.find((found) => found.name === name);
  if (!item) return `There is no case ${quote(name)}.`;
  if (item.expected === undefined) return `There is no baseline ${quote(`${name}.json`)}.`;
  if (item.kind === 'invalid' && !(item.expected.category && item.expected.line))
    return 'The baseline needs a `category` and a `line`.';
  const { failure, differences } = judgeEngine(item, { strict: true }).verdict;
  const place = failure?.fault === 'differs' && differences[0] ? ` at ${quote(differences[0].path)}` : '';
  return failure && `The harness fails our parser on it: ${failure.message}${place}.`;
}
