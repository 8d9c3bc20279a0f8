import {
  baseName,
  closesCycle,
  count,
  type Finding,
  finding,
  groupByBaseName,
  memoized,
  nearest,
  quote,
  type SpanFix,
} from '../../core';
import { replaceText } from '../field-edits';
import type { AegisTree, Link } from '../model';
import { getRecordAnchor } from '../record';
import { removalFix } from './fixes';
import type { TreeRule } from './rule';

const MAX_TARGETS_SHOWN = 4;

/** Validation Architecture, "references_valid": a reference finds exactly one record or file. */
export const resolvedReferences: TreeRule = (tree, report) => {
  for (const [{ path }, links] of tree.links) {
    for (const link of links) {
      if (link.targets.length > 1) report(path, ambiguous(tree, link));
      if (link.targets.length === 0) report(path, dangling(tree, link));
    }
  }
};

function dangling(tree: AegisTree, link: Link): Finding {
  const { from, reference } = link;
  const message = `Expected the id, path or file name of something in this tree, found ${quote(reference.text)}.`;
  const complete = (found: Finding): Finding => {
    const target = findIntendedPath(tree, link);
    const meant = target && (tree.files.get(target)?.record?.id ?? target.slice(tree.folder.length));
    const advice = meant ? `Did you mean ${quote(meant)}?` : 'Correct it, or remove it.';
    const fix = target && meant ? changeTo(tree, link, target, meant) : undefined;
    return finding(found.code, found, `${message} ${advice}`, fix, removalFix(from, reference));
  };
  return { ...finding('aegis-dangling-reference', reference, message), complete };
}

const indexRecords = memoized(({ records }: AegisTree) => ({
  pathsByName: groupByBaseName(records.map(({ path }) => path)),
  pathById: new Map(records.flatMap(({ id, path }) => (id === undefined ? [] : [[id, path] as const]))),
}));

/** Guesses the target of a dangling link: a file of the same name that has moved, or else a similar id. */
function findIntendedPath(tree: AegisTree, { from, reference }: Link): string | undefined {
  const { pathsByName, pathById } = indexRecords(tree);
  const moved = pathsByName.get(baseName(reference.text))?.find((path) => path !== from.path);
  return moved ?? pathById.get(nearest(reference.text, pathById, { accepts: (id) => id !== from.id }) ?? '');
}

function ambiguous(tree: AegisTree, link: Link): Finding {
  const { files, folder } = tree;
  const { targets, reference } = link;
  const shown = targets.slice(0, MAX_TARGETS_SHOWN);
  const paths = shown.map((path) => path.slice(path.startsWith(folder) ? folder.length : 0));
  const message = `Expected ${quote(reference.text)} to name one file, found ${count(targets.length, 'file')}: ${paths.join(', ')}${targets.length > shown.length ? ', …' : ''}. Make their names differ, or give a path.`;
  const related = shown.map((file) => {
    const record = files.get(file)?.record;
    const at = record ? getRecordAnchor(record) : { start: 0, end: 0 };
    return { file, ...at, message: 'It could mean this one.' };
  });
  const fixes = shown.map((target, index) => changeTo(tree, link, target, paths[index] ?? target));
  return { ...finding('aegis-ambiguous-reference', reference, message, ...fixes), related };
}

/** `text` names the file at `target`. There is no fix where that would make tasks wait for each other. */
function changeTo(
  { graph }: AegisTree,
  { from, reference }: Link,
  target: string,
  text: string,
): SpanFix | undefined {
  const [needed, dependent] = [graph.numbers.get(target), graph.numbers.get(from.path)];
  const isDependency = reference.field === 'dependencies' && needed !== undefined && dependent !== undefined;
  if (reference.isAlias || (isDependency && closesCycle(graph.order, graph.component, needed, dependent)))
    return undefined;
  return { title: `Change to ${quote(text)}`, safe: false, edits: [replaceText(from, reference, text)] };
}
