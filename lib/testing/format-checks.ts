import assert from 'node:assert/strict';
import { tryFormat } from '../alp/format/format';
import { parse } from '../alp/syntax/parse';
import { applyTextEdits } from '../core/text/edits';
import { run } from './analysis';
import { mapTexts } from './corpus';

const comments = (text) => parse(text).tree.trivia.map((trivia) => trivia.text);
const withoutWhitespace = (text) => text.replace(/[\s\u200B]/g, '');

function meaning(files) {
  const { objects, diagnostics } = run(files, { profile: 'strict' });
  // An integrity hash covers the exact bytes, so formatting may break it.
  const codes = diagnostics.map(({ code }) => code).filter((code) => code !== 'integrity-mismatch');
  // This code is reported at the start of the file, so a blank first line changes its place in the order.
  const isRoot = (code) => code === 'missing-root-object';
  return { objects, codes: [...codes.filter(isRoot), ...codes.filter((code) => !isRoot(code))] };
}

/** Throws unless formatting settles at once, and keeps objects, problems and comments. */
export function checkFormatting(files) {
  const formatted = mapTexts(files, (text) => {
    const result = tryFormat(text);
    assert.equal(applyTextEdits(text, result.edits), result.text, 'The edits give another text.');
    assert.deepEqual(tryFormat(result.text).edits, [], 'Formatting does not settle.');
    assert.deepEqual(comments(result.text), comments(text), 'Formatting changes a comment.');
    assert.equal(
      withoutWhitespace(result.text),
      withoutWhitespace(text),
      'Formatting changes more than whitespace.',
    );
    if (result.errors.length === 0)
      assert.doesNotMatch(result.text, /[ \t]\r?\n|\n\r?\n$|[^\n\uFEFF]$/, 'Formatting leaves whitespace.');
    return result.text;
  });
  assert.deepEqual(meaning(formatted), meaning(files), 'Formatting changes the meaning.');
}
