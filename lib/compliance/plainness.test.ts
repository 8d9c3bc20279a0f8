import { expect, test } from 'vitest';
import { isScalar } from '../alp/syntax/tree';
import { getChildNodes } from '../alp/syntax/walk';
import { createAnalyzer } from '../analysis/analyze';
import { suiteOnDisk } from '../cli/harness/suite-files';
import { readSuite } from './suite';

/**
 * Each construct that a parser may lack, with the names of the cases that may hold it: those that are about it, or
 * cannot be written without it. A `portable-` code that is not here is allowed in no case.
 */
const SUBJECTS = {
  'inline id': /inline-id/,
  comment: /comment/,
  escape: /escape/,
  'no separator': /separator|four-dashes/,
  'multi-line text': /multiline|yaml-|stage-event/,
  'inline list': /inline-list|empty-allow-list|brackets-by-field|plain-list|time-window|status-marker/,
  'inline object': /inline-object/,
  'nested map': /\bmap\b|retry-strategy|numerals|nested-too-deep|task-limit|(blocked|allowed)-director/,
  'block map in a list': /\bmaps\b|list-item|item-key|plain-list|verify-block|commands-as-text/,
  // A task's commands can stand only in a `@verify` block, so the cases on a policy's commands have one.
  'nested block':
    /nest|-(inside|in)-(task|agent|project|feature)|accept|criterion|verify|macro|all-types|list-item|item-key|command|policy|allow-list|prefix|chain|time-window/,
  directive:
    /directive|\bif\b|assert|expression|import|integrity|version|plugin-ranges|deprecated|agent-mode|context-scope|read-only|max-iterations|timeout|priority-override/,
  interpolation:
    /interpolation|macro|all-types|in-command|operator|equality|contains|functions|filter|modules/,

  'missing-fields': /required-fields|without-/,
  'unknown-field': /unknown-field|\bkey\b/,
  'dangling-reference': /dangling/,
  'lone-file-reference': /lone-file/,

  'portable-character': /\btab\b/,
  'portable-date': /\bdate\b/,
  'portable-id': /id-characters/,
  'portable-key': /\bkeys?\b/,
  'portable-list': /inline-list|empty-allow-list|brackets-by-field|one-value-for-a-list/,
  'portable-list-item': /\bmaps\b|list-item|verify-block|at-top-level/,
  'portable-deep-nesting': /map-holding|(blocked|allowed)-director/,
  'portable-macro': /macro|all-types/,
  'portable-missing-field': /without-id/,
  'portable-null': /null/,
  'portable-quoting': /escape|quote/,
  'portable-repeated-list': /merges/,
  'portable-status': /status|blocked-task|unreviewed-task/,
  'portable-type': /type|custom|agent-state|agent-override|import|plugin/,
  'portable-value': /null|nothing-under|inline-object|numerals|list-where|verification|all-types/,
  'portable-wrapped-value': /over-two-lines/,
};

/** The official parser reads no map in a list, and members, steps, checks and histories have no other form. */
const UNAVOIDABLE = 'portable-map-as-text';

/** Codes for a construct that the syntax tree shows. The tree shows it also in a block that does not parse. */
const SEEN_IN_TREE =
  /^portable-(inline-|comment|multiline|nested-block|directive|assertion|condition|interpolation)/;

const BY_KIND = { Directive: 'directive', InlineList: 'inline list', Multiline: 'multi-line text' };

function findNodeConstruct(node, parent) {
  if (node === parent.inlineId) return 'inline id';
  if (node.kind === 'Block' && parent.kind !== 'Document') return 'nested block';
  if (node.kind === 'Map') return parent.kind === 'ListItem' ? 'block map in a list' : 'nested map';
  if (node.kind === 'InlineObject' && parent.kind !== 'ListItem') return 'inline object';
  if (node.kind === 'String' && node.text.includes('\\')) return 'escape';
  if (isScalar(node) && node.expressions?.some(({ kind }) => kind === 'Interpolation'))
    return 'interpolation';
  return BY_KIND[node.kind];
}

function listNodeConstructs(parent) {
  return getChildNodes(parent)
    .flatMap((node) => [findNodeConstruct(node, parent), ...listNodeConstructs(node)])
    .filter(Boolean);
}

function listFileConstructs({ tree }) {
  const kinds = tree.children.map(({ kind }) => kind).filter((kind) => kind !== 'Directive');
  const lacksSeparator = kinds.some((kind, index) => kind === 'Block' && kinds[index - 1] === 'Block');
  return [
    ...listNodeConstructs(tree),
    ...(tree.trivia.some(({ kind }) => kind === 'Comment') ? ['comment'] : []),
    ...(lacksSeparator ? ['no separator'] : []),
  ];
}

function isConstructCode(code) {
  return (
    code in SUBJECTS || (code.startsWith('portable-') && code !== UNAVOIDABLE && !SEEN_IN_TREE.test(code))
  );
}

/** Lists the constructs in a case that its name does not call for. */
function listIncidental({ name, files }) {
  const { model, diagnostics } = createAnalyzer().analyze({ files, profile: 'portable' });
  const constructs = new Set([
    ...[...model.files.values()].flatMap(listFileConstructs),
    ...diagnostics.map(({ code }) => code).filter(isConstructCode),
  ]);
  return [...constructs].filter((construct) => !SUBJECTS[construct]?.test(name));
}

test('a case is plain ALP in all but its subject', () => {
  const incidental = readSuite(suiteOnDisk('fixtures/compliance')).flatMap((item) =>
    listIncidental(item).map((construct) => `${item.name}: ${construct}`),
  );
  expect(incidental).toEqual([]);
});

test.each([
  ['@repo a\n', 'inline id'],
  ['@repo a\n\tname: A\n', 'inline id'],
  ['// Note\n@repo\n  id: a\n', 'comment'],
  ['@repo\n  id: a\n@repo\n  id: b\n', 'no separator'],
  ['@repo\n  id: a\n  !timeout: 5m\n', 'directive'],
  ['@policy\n  id: a\n  budgets:\n    max_tokens: 5\n', 'nested map'],
  ['@task\n  id: a\n', 'missing-fields'],
  ['@repo\n  id: a_b\n', 'portable-id'],
])('%j is not plain in a case about something else: %s', (text, construct) => {
  expect(listIncidental({ name: 'valid/1-other', files: { 'a.alp': text } })).toEqual([construct]);
});
