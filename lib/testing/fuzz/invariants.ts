import assert from 'node:assert/strict';
import fc from 'fast-check';
import lzString from 'lz-string';
import { parse } from '../../alp/syntax/parse';
import { print } from '../../alp/syntax/print';
import { getChildNodes } from '../../alp/syntax/walk';
import { analyze, createAnalyzer } from '../../analysis/analyze';
import { applyEdits } from '../../core/text/edits';
import { buildPicture } from '../../diagrams/picture';
import { languageService } from '../../language-service';
import { decodeLink, encodeLink } from '../../share/link';
import { LinkError } from '../../share/link-error';
import { ALL_OPEN } from '../../views/ast/folds';
import { JSON_VIEWS } from '../../views/json';
import { PANE_VIEWS } from '../../views/panes';
import { checkVersions, listVersions, textEdit } from '../edit-sequences';
import { run } from '../expressions';
import { checkFixes } from '../fix-checks';
import { checkFormatting } from '../format-checks';
import { withChecksum } from '../links';
import { conversion, plans } from './aegis';
import { assertInFiles } from './assertions';
import { docs } from './docs';
import { comparison, reports } from './other-parsers';
import { portable } from './portable';
import { settings } from './settings';
import { simulation } from './simulation';

const VIEWS = { ...PANE_VIEWS, ...JSON_VIEWS, ...languageService };

const alpTexts = (files) =>
  Object.keys(files)
    .filter((path) => path.endsWith('.alp'))
    .map((path) => files[path]);

function parser(files) {
  for (const text of alpTexts(files)) {
    const { tree } = parse(text);
    assert.equal(print(tree), text, 'The tree does not print as its text.');
    const visit = (parent) => {
      for (const child of getChildNodes(parent)) {
        const isInside = parent.start <= child.start && child.start <= child.end && child.end <= parent.end;
        assert(isInside, `A ${child.kind} leaves its ${parent.kind}.`);
        visit(child);
      }
    };
    visit(tree);
  }
}

function expressions(files) {
  for (const text of alpTexts(files))
    for (const [, expression] of text.matchAll(/(?:\$\{|!\w+:)([^}\n]*)/g))
      run(expression, { item: ['a', 1], env: { A: 'b' }, project: null });
}

function analysis(files, profile = 'strict') {
  const cold = analyze({ files, profile });
  for (const found of cold.diagnostics) {
    assertInFiles(found, files, found.code);
    assert.doesNotMatch(found.message, /undefined|\[object |NaN/, `${found.code} shows an inner value.`);
  }
  for (const path of Object.keys(files).slice(-2)) {
    // The seed follows from the tree, so that a finding can be replayed.
    const edits = fc.sample(textEdit, { seed: files[path].length, numRuns: 2 });
    checkVersions(files, path, listVersions(files[path], edits), profile);
  }
}

/** Calls the views that the page calls, at the positions of the first problems. */
function editor(files) {
  const snapshot = { files, settings: {}, analysis: createAnalyzer().analyze({ files }) };
  const rows = { first: 0, count: 200 };
  VIEWS.objectRows(snapshot, rows);
  for (const subject of buildPicture(snapshot, {}).subjects) buildPicture(snapshot, { subject });
  for (const found of snapshot.analysis.diagnostics.filter(({ file }) => file in files).slice(0, 4)) {
    const { file } = found;
    VIEWS.astRows(snapshot, file, { ...rows, folds: ALL_OPEN, reveal: found });
    for (const view of [VIEWS.findDocumentSymbols, VIEWS.getFoldingRanges]) view(snapshot, file);
    for (const at of [found, { line: found.endLine, column: found.endColumn }]) {
      for (const view of [VIEWS.doComplete, VIEWS.findDefinition, VIEWS.findReferences])
        view(snapshot, file, at);
      VIEWS.doHover(snapshot, file, at, '');
      applyEdits(files, VIEWS.doRename(snapshot, file, at, 'renamed').edits ?? []);
    }
  }
}

function links(files) {
  assert.deepEqual(decodeLink(encodeLink({ files })).files, files, 'A link changes its files.');
  // A right checksum lets a mutation reach the decompressor and the reader of the JSON.
  for (const [path, text] of Object.entries(files)) {
    if (!path.startsWith('v1-')) continue;
    const payloads = [text.split('/').at(-2) ?? '', lzString.compressToEncodedURIComponent(text)];
    for (const link of [text, ...payloads.map(withChecksum)]) {
      try {
        decodeLink(link);
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
      }
    }
  }
}

/** Properties that hold for every tree, valid or not. Each function throws when its property fails. */
export const INVARIANTS = {
  parser,
  expressions,
  analysis,
  formatter: checkFormatting,
  fixes: (files) => checkFixes(files, { mayUncover: true }),
  'portable-analysis': (files) => analysis(files, 'portable'),
  portable,
  editor,
  links,
  settings,
  docs,
  simulation,
  comparison,
  reports,
  plans,
  conversion,
};
