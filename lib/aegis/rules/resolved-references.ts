import { type DraftFix, type Finding, finding } from '../../core/diagnostics/diagnostic';
import { baseName } from '../../core/paths';
import { nearest } from '../../core/suggest/nearest';
import { count, quote } from '../../core/text/wording';
import { replaceText } from '../field-edits';
import type { AegisTree, Link } from '../model';
import { anchorOf } from '../record';
import { removalFix } from './removal-fix';
import type { TreeRule } from './rule';

/** Each search reads every id, so a tree full of dangling references gets suggestions only for its first ones. */
const MAX_SUGGESTIONS = 100;
const TARGETS_SHOWN = 4;

/** Validation Architecture, "references_valid": a reference finds exactly one record or file. */
export const resolvedReferences: TreeRule = (tree, report) => {
  let searches = 0;
  for (const [{ path }, links] of tree.links) {
    for (const link of links) {
      if (link.targets.length > 1) report(path, ambiguous(tree, link));
      if (link.targets.length > 0) continue;
      const meant = searches++ < MAX_SUGGESTIONS ? suggestionFor(tree, link) : undefined;
      const advice = meant ? `Did you mean ${quote(meant)}?` : 'Correct it, or remove it.';
      const message = `Expected the id, path or file name of something in this tree, found ${quote(link.reference.text)}. ${advice}`;
      const fixes = [...changeTo(link, meant ? [meant] : []), removalFix(link.from, link.reference)];
      report(path, finding('aegis-dangling-reference', link.reference, message, ...fixes));
    }
  }
};

/** A path to a task that has moved on is the commonest way to dangle, and a slip in an id the next. */
function suggestionFor({ records, folder }: AegisTree, { from, reference }: Link): string | undefined {
  const others = records.filter((record) => record !== from);
  const name = `/${baseName(reference.text)}`;
  const moved = others.find(({ path }) => path.endsWith(name));
  if (moved) return moved.id ?? moved.path.slice(folder.length);
  return nearest(
    reference.text,
    others.flatMap(({ id }) => id ?? []),
  );
}

function ambiguous({ files, folder }: AegisTree, link: Link): Finding {
  const { targets, reference } = link;
  const shown = targets.slice(0, TARGETS_SHOWN);
  const paths = shown.map((path) => path.slice(path.startsWith(folder) ? folder.length : 0));
  const message = `Expected ${quote(reference.text)} to name one file, found ${count(targets.length, 'file')}: ${paths.join(', ')}${targets.length > shown.length ? ', …' : ''}. Make their names differ, or give a path.`;
  const related = shown.map((file) => {
    const record = files.get(file)?.record;
    return {
      file,
      ...(record ? anchorOf(record) : { start: 0, end: 0 }),
      message: 'It could mean this one.',
    };
  });
  return { ...finding('aegis-ambiguous-reference', reference, message, ...changeTo(link, paths)), related };
}

function changeTo({ from, reference }: Link, choices: readonly string[]): DraftFix[] {
  if (reference.isAlias) return [];
  return choices.map((text) => ({
    title: `Change to ${quote(text)}`,
    safe: false,
    edits: [replaceText(from, reference, text)],
  }));
}
