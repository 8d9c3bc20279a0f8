import assert from 'node:assert/strict';
import { CORE_TYPES } from '../alp';
import { format } from '../alp/format/format';
import { analyzeVariant } from '../analysis';
import { createAnalyzer } from '../analysis/analyze';
import { applyEdits, PROFILES } from '../core';
import { importEdits } from '../files/import-edits';
import { languageService } from '../language-service';
import { isAllowFix, listFixChoices } from '../language-service/fixes';
import { judgePortability } from '../portable';
import { brief } from './analysis';
import { mapTexts } from './corpus';

const STRICT = { profile: 'strict' };
const PORTABLE = { profile: 'portable' };

/**
 * The guesses that may leave a file unportable. `fixes` are the codes of the problems that they fix, `brings` matches
 * the codes that they may bring, and `title` narrows them. A safe fix has no exception.
 */
export const EXCEPTIONS = [
  {
    reason: 'A verification needs `required`, and the official parser rejects every Boolean.',
    fixes: ['missing-fields'],
    title: /`required`/,
    brings: /^portable-value$/,
  },
  {
    reason: 'Text with a line break has no portable form, nor has a `${ }` that reads it.',
    fixes: ['yaml-block-scalar'],
    title: /^Write `\|`$/,
    brings: /^portable-(multiline-text|interpolation)$/,
  },
  {
    reason: 'The specification and the official schema share no value for a decision’s `status`.',
    fixes: ['invalid-enum'],
    title: /`(proposed|accepted|rejected|superseded)`/,
    brings: /^portable-status$/,
  },
  {
    reason:
      'The author’s own value is not portable, and passed only under a misspelt key, or as text before a `#`.',
    fixes: ['misspelled-field', 'hash-in-text'],
    brings: /^portable-(?!comment)/,
  },
  {
    reason: 'An `!if` of the author’s reads the new field, or stands before the new block.',
    fixes: ['missing-fields', 'dangling-reference', 'lone-file-reference'],
    brings: /^portable-condition$/,
  },
  {
    reason: 'The id that was meant has a `_`, which only a rename of its object can change.',
    fixes: ['dangling-reference'],
    title: /^Change to `.*_/,
    brings: /^portable-reference$/,
  },
];

const takeSnapshot = (files, settings) => ({
  files,
  settings,
  analysis: createAnalyzer().analyze({ files, ...settings }),
});

const listPortableFiles = ({ analysis }) =>
  [...analysis.model.files.keys()].filter(
    (path) => judgePortability(analysis, (other) => other === path).verdict === 'accepts',
  );

const applyFixAll = (snapshot) => applyEdits(snapshot.files, languageService.fixAll(snapshot).edits);

/** Converts a tree as far as the safe fixes can. */
export const toPortable = (files) => applyFixAll(takeSnapshot(files, PORTABLE));

export const isPortable = (files) => judgePortability(takeSnapshot(files, {}).analysis).verdict === 'accepts';

/** Lists the `portable-` problems that some paths have once the snapshot's files are replaced. */
const findGaps = (snapshot, files, paths) =>
  analyzeVariant(snapshot, files, PORTABLE).analysis.diagnostics.filter(
    ({ code, file }) => code.startsWith('portable-') && paths.includes(file),
  );

function assertNoGaps(snapshot, files, paths, what) {
  const gaps = findGaps(snapshot, files, paths);
  const text = gaps[0] && `${snapshot.files[gaps[0].file]}\n=>\n${files[gaps[0].file]}`;
  assert.deepEqual(gaps.map(brief), [], `${what} makes a file unportable:\n${text}`);
}

function resolve(snapshot, choice) {
  try {
    return languageService.resolveQuickFix(snapshot, choice);
  } catch (error) {
    if (error.message !== 'That fix would add an error.') throw error;
    return undefined;
  }
}

/** Lists each fix that some profile offers, once. */
function listOffers(base) {
  const offers = new Map();
  for (const profile of PROFILES) {
    const snapshot = analyzeVariant(base, base.files, { profile });
    for (const problem of snapshot.analysis.diagnostics) {
      for (const choice of listFixChoices(snapshot, problem)) {
        const key = JSON.stringify(choice);
        const fix = offers.has(key) ? undefined : resolve(snapshot, choice);
        if (fix) offers.set(key, { problem, fix });
      }
    }
  }
  return [...offers.values()];
}

/** Throws unless `paths` and the fix's new files are portable in `files`, or an exception applies. Returns a record. */
function judgeFix(snapshot, { problem, fix }, files, paths) {
  const added = fix.edits.flatMap(({ kind, file, to }) =>
    kind === 'create' ? file : kind === 'rename' && paths.includes(file) ? to : [],
  );
  const watched = [...paths, ...added].filter((path) => path in files);
  if (watched.length === 0) return [];
  const exceptions = findGaps(snapshot, files, watched).map(({ code }) =>
    EXCEPTIONS.find(
      ({ fixes, title = /./, brings }) =>
        !fix.safe && fixes.includes(problem.code) && title.test(fix.title) && brings.test(code),
    ),
  );
  if (!exceptions.every(Boolean)) assertNoGaps(snapshot, files, watched, `${problem.code}: "${fix.title}"`);
  return { code: problem.code, exceptions, texts: watched.map((path) => files[path]) };
}

/** Throws if a fix, "fix all" or formatting makes a portable file unportable, or a fix creates an unportable file. */
export function checkFixesStayPortable(files) {
  const snapshot = takeSnapshot(files, {});
  const paths = listPortableFiles(snapshot);
  assertNoGaps(snapshot, mapTexts(files, format), paths, 'Formatting');
  for (const profile of PROFILES)
    assertNoGaps(snapshot, applyFixAll(analyzeVariant(snapshot, files, { profile })), paths, '"Fix all"');
  return listOffers(snapshot).flatMap((offer) =>
    judgeFix(snapshot, offer, applyEdits(files, offer.fix.edits), paths),
  );
}

/** Throws unless each fix that removes a mistake from a portable tree leaves the tree portable again. */
export function checkFixesRestorePortability(files, damaged) {
  const before = takeSnapshot(files, {});
  const getKey = ({ code, message }) => `${code} ${message}`;
  const listKeys = (tree) => analyzeVariant(before, tree, STRICT).analysis.diagnostics.map(getKey);
  const known = new Set(listKeys(files));
  const mistakes = new Set(listKeys(damaged).filter((key) => !known.has(key)));
  const snapshot = analyzeVariant(before, damaged);
  return listOffers(snapshot).flatMap((offer) => {
    if (!mistakes.has(getKey(offer.problem)) || isAllowFix(offer.fix)) return [];
    // A mistake can take two fixes, as `blocks: a` does. The default profile has none that converts a file.
    const after = applyFixAll(analyzeVariant(snapshot, applyEdits(damaged, offer.fix.edits)));
    const isLeft = listKeys(after).some((key) => mistakes.has(key));
    return isLeft ? [] : judgeFix(snapshot, offer, after, listPortableFiles(before));
  });
}

/** Throws if renaming an id or moving a file makes a portable file unportable. Counts the renames by outcome. */
export function checkRenamesStayPortable(files) {
  const base = takeSnapshot(files, {});
  const paths = listPortableFiles(base);
  const counts = { renamed: 0, refused: 0, importsEdited: 0 };
  const declarations = paths.flatMap((path) =>
    files[path]
      .split('\n')
      .flatMap((line, index) => (line.startsWith('  id: ') ? [[path, { line: index + 1, column: 8 }]] : [])),
  );
  for (const profile of PROFILES) {
    const snapshot = analyzeVariant(base, files, { profile });
    for (const [path, position] of declarations.slice(0, 3)) {
      for (const id of ['new-name', 'new_name']) {
        const { edits } = languageService.doRename(snapshot, path, position, id);
        counts[edits ? 'renamed' : 'refused']++;
        if (edits) assertNoGaps(snapshot, applyEdits(files, edits), paths, `The rename to ${id}`);
      }
    }
  }
  for (const file of Object.keys(files)) {
    for (const name of ['moved/a b', 'say "a"']) {
      const to = file.replace(/[^/]+\.alp$/, `${name}.alp`);
      const edits = importEdits(files, file, to);
      if (edits.length === 0) continue;
      counts.importsEdited++;
      const moved = applyEdits(files, [...edits, { kind: 'rename', file, to }]);
      assertNoGaps(base, moved, paths.includes(file) ? [...paths, to] : paths, `The move to ${to}`);
    }
  }
  return counts;
}

/** For each built-in type: a bare block, one with a wrong word or one item in each such field, and a reference to one. */
export function listBareBlocks() {
  return [...CORE_TYPES.values()].flatMap(({ name, fields }) => {
    const values = { Enum: 'wrong', List: 'one', Ref: '-> missing' };
    const lines = [...fields].flatMap(([key, { type }]) =>
      type.kind in values ? `  ${key}: ${values[type.kind]}\n` : [],
    );
    const referrer = `@task\n  id: a\n  depends_on:\n    - -> ${name}-b\n`;
    return [...['', ...lines].map((line) => `@${name}\n  id: a\n${line}`), referrer];
  });
}
