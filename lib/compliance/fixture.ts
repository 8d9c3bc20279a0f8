import { findContextFolder } from '../aegis/context-folder';
import { PLAN_FILE } from '../aegis/layout';
import { checkAlp } from '../alp/check';
import { baseName, count, type Files, isSettingsFile, printJson } from '../core';
import type { Refusable } from '../files';
import { type Baseline, buildBaseline } from './engine';
import { listErrors, type Results } from './protocol';

export interface Fixture {
  /** The case and its baseline, by their paths from the top of a suite. */
  files: Files;
  /** The case's path, such as `valid/name.alp`. */
  casePath: string;
  baselinePath: string;
  baseline: Baseline;
  /** Warnings for the case's author, one sentence each. */
  cautions: string[];
}

/** A case is run at both times to detect a dependence on the clock. They differ in every part. */
const CLOCKS = ['2001-01-01T01:01:01Z', '2199-12-28T22:58:58Z'] as const;

const CASE_NAME = /^[a-z0-9][a-z0-9-]{0,79}$/;

/**
 * Builds a case from a tree, with our engine's result as its baseline.
 * `onScreen` is the tree's analysis under the user's own settings, which the harness will not have.
 */
export function buildFixture(tree: Files, name: string, onScreen: Results): Refusable<Fixture> {
  if (!CASE_NAME.test(name))
    return { refusal: 'Use up to 80 lower-case letters, digits and hyphens, such as `12-empty-list`.' };
  const entries = Object.entries(tree).filter(([path]) => isForParser(path));
  if (!entries.some(([path]) => path.endsWith('.alp'))) {
    return { refusal: 'A case needs an `.alp` file, and there is none here.' };
  }

  const shape = entries.length === 1 && !entries[0]?.[0].includes('/') ? 'file' : 'folder';
  const named = entries.map(([path, text]) => [shape === 'file' ? `${name}.alp` : path, text] as const);
  // The files are encoded as the harness will read them, which replaces lone surrogates.
  const files = Object.fromEntries(named.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  const results = checkAlp({ files, now: CLOCKS[0] });
  const baseline = buildBaseline(results, shape);
  const baselineText = printJson(baseline.expected);
  const matches = (other: Results): boolean =>
    printJson(buildBaseline(other, shape).expected) === baselineText;
  if (!matches(checkAlp({ files, now: CLOCKS[1] }))) {
    return {
      refusal: 'The result depends on the clock, so no baseline would stay right. Take out `date.now()`.',
    };
  }

  const stem = `${baseline.kind}/${name}`;
  const folder = shape === 'file' ? `${baseline.kind}/` : `${stem}/`;
  const placed = named.map(([path, text]) => [folder + path, text]);
  const errors = listErrors(results).length;
  const leftOut = Object.keys(tree).filter(isAegisFile).length;
  const diagnostics = onScreen.diagnostics.filter(({ file }) => isForParser(file));
  return {
    files: { ...Object.fromEntries(placed), [`${stem}.json`]: baselineText },
    casePath: shape === 'file' ? `${stem}.alp` : folder,
    baselinePath: `${stem}.json`,
    baseline,
    cautions: [
      errors > 1 && `There are ${count(errors, 'error')}, and only the first is judged. A good case has one.`,
      leftOut > 0 && `The suite is for ALP parsers, so the case leaves out ${count(leftOut, 'Aegis file')}.`,
      !matches({ objects: onScreen.objects, diagnostics }) &&
        'The baseline is not what the playground shows now: a case is read under the default profile, with no `env`, settings or `// allow:`.',
    ].filter((caution) => caution !== false),
  };
}

/** Whether a file is one that another ALP parser may read. */
export function isForParser(path: string): boolean {
  return !isAegisFile(path) && !isSettingsFile(path);
}

function isAegisFile(path: string): boolean {
  return findContextFolder(path) !== undefined || baseName(path) === PLAN_FILE;
}
