import assert from 'node:assert/strict';
import { createAnalyzer } from '../analysis/analyze';
import { isPortableCode } from '../core';
import { applyEdits } from '../core/text/edits';
import { languageService } from '../language-service';
import { findAutomaticFix, isAllowFix, listFixChoices } from '../language-service/fixes';
import { brief } from './analysis';

const run = (files, settings) => createAnalyzer().analyze({ files, ...settings });

const STRICT = { profile: 'strict' };

const LEAVES_TEXT_UNREAD = new Set(['aegis-unclosed-front-matter', 'unknown-type']);

const isSyntaxError = ({ category, severity }) =>
  severity === 'error' && (category === 'SyntaxError' || category === 'IndentationError');
const countSame = ({ diagnostics }, { code, message }) =>
  diagnostics.filter((found) => found.code === code && found.message === message).length;

const countErrors = ({ diagnostics }, code) =>
  diagnostics.filter((found) => found.severity === 'error' && found.code === code).length;

/** Serializes the objects, ignoring the two spellings that safe fixes are meant to change. */
const meaning = ({ objects }) =>
  JSON.stringify(objects).replaceAll('"-> ', '"').replaceAll('"type_definition"', '"type"');

/**
 * Throws unless every fix removes its problem and adds no syntax error, and "fix all" settles and keeps the meaning.
 * In a file that has a syntax error or was not read, one fix can reveal the next error; `mayUncover` allows for that.
 * A portable fix, which settings can turn on, writes an object in another form, so the portable checks judge that.
 * Returns the codes of the problems that had a fix other than Allow.
 */
export function checkFixes(files, { mayUncover = false } = {}) {
  const before = run(files, STRICT);
  const snapshot = { files, settings: STRICT, analysis: before };
  const syntaxErrors = before.diagnostics.filter(isSyntaxError);
  // If the parser skipped text, a correct fix adds to the objects, so they are not compared.
  const isAllRead = syntaxErrors.every(
    (found) => findAutomaticFix(found) && found.code !== 'invalid-inline-entry',
  );

  const wasSound = (path) =>
    before.files.some((file) => file.path === path && file.loadOrder !== null) &&
    !before.diagnostics.some(
      (found) => found.file === path && (isSyntaxError(found) || LEAVES_TEXT_UNREAD.has(found.code)),
    );

  const isJudged = ({ file }) => !mayUncover || wasSound(file);

  const offers = before.diagnostics.flatMap((problem) =>
    listFixChoices(snapshot, problem).flatMap((choice) => {
      try {
        return { problem, fix: languageService.resolveQuickFix(snapshot, choice) };
      } catch (error) {
        // A guess that would reveal the next error is refused, which leaves the text as it is.
        if (error.message === 'That fix would add an error.' && !isJudged(problem)) return [];
        throw error;
      }
    }),
  );
  // The items of a macro share their template's mistakes, and so their fixes.
  const distinct = new Map(offers.map((offer) => [JSON.stringify([brief(offer.problem), offer.fix]), offer]));
  for (const { problem, fix } of distinct.values()) {
    const after = run(applyEdits(files, fix.edits), STRICT);
    const describeFailure = (what) => `A fix of ${problem.code} ${what}.\n${brief(problem)}: ${fix.title}`;
    if (isJudged(problem))
      assert(countSame(after, problem) < countSame(before, problem), describeFailure('leaves it'));
    const others = syntaxErrors.filter((found) => found !== problem && isJudged(found));
    const left = after.diagnostics.filter(isSyntaxError).filter(isJudged);
    assert(left.length <= others.length, describeFailure('adds a syntax error'));
    if (isAllRead && fix.safe && !isPortableCode(problem.code))
      assert.equal(meaning(after), meaning(before), describeFailure('changes the meaning'));
  }

  const { edits } = languageService.fixAll(snapshot);
  assert.equal(edits.length > 0, languageService.canFixAll(snapshot), '"Fix all" is offered wrongly.');
  const settled = run(applyEdits(files, edits), STRICT);
  assert.deepEqual(settled.diagnostics.filter(findAutomaticFix).map(brief), [], '"Fix all" does not settle.');
  if (isAllRead && !before.diagnostics.some(({ code }) => isPortableCode(code)))
    assert.equal(meaning(settled), meaning(before), '"Fix all" changes the meaning.');
  return offers.filter(({ fix }) => !isAllowFix(fix)).map(({ problem }) => problem.code);
}

/** Throws if a fix of a warning or an info adds an error under the profile. Gives the codes of those that had a fix. */
export function checkWarningFixes(files, profile) {
  const settings = { profile, now: '2030-01-01T00:00:00Z' };
  const before = run(files, settings);
  const snapshot = { files, settings, analysis: before };
  const choices = before.diagnostics
    .filter(({ severity }) => severity !== 'error')
    .flatMap((problem) => listFixChoices(snapshot, problem));
  for (const choice of choices) {
    const after = run(applyEdits(files, languageService.resolveQuickFix(snapshot, choice).edits), settings);
    const added = after.diagnostics.filter(
      ({ code }) => countErrors(after, code) > countErrors(before, code),
    );
    assert.deepEqual(added.map(brief), [], `A fix of ${choice.code} adds an error: ${choice.title}`);
  }
  return choices.filter((choice) => !isAllowFix(choice)).map(({ code }) => code);
}
