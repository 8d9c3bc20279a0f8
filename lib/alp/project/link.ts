import { cached, NONE, Rows, read } from '../../core';
import type { AlpObject, LinkedModel, Predict, Project, Reference, Report, UnlinkedModel } from '../model';
import { chooseTarget, findReferencedProject, findTargetCandidates } from '../objects/lookup';
import { reportDuplicate } from './duplicates';
import { IdTable } from './id-table';
import type { ObjectChange } from './object-change';
import { getIndex } from './queries';
import { IdSuggester } from './suggestions';
import { UnresolvedReporter } from './unresolved';

/** What linking found, which lets the next analysis resolve only the references that an edit affects. */
export interface Links {
  model: LinkedModel;
  ids: IdTable;
  /** The indexes of the objects whose references were resolved, in order. The others kept their targets. */
  resolved: readonly number[];
  /** The indexes of the objects with a reference that has no target, or several. It is reported every time. */
  doubtful: readonly number[];
  suggester: IdSuggester;
}

/** Indexes the objects by id, and finds every reference's target. `earlier` must have the same projects. */
export function link(
  unlinked: UnlinkedModel,
  earlier: Links | undefined,
  change: ObjectChange,
  report: Report,
  predict: Predict,
): Links {
  const { objects } = unlinked;
  const ids = new IdTable(objects, change, earlier?.ids);
  for (const { object, first } of ids.listRepeats()) reportDuplicate(unlinked, object, first, report);
  const suggester = earlier?.suggester.after(change, objects) ?? new IdSuggester();
  const unresolved = new UnresolvedReporter(
    unlinked,
    (projects, reference) => suggester.suggest(unlinked, ids, projects, reference),
    report,
    predict,
  );

  const indexed = { ...unlinked, ids };
  let isDoubtful = false;
  const resolve = (object: AlpObject, reference: Reference): number => {
    const { id, expects } = reference;
    const project = findReferencedProject(object.project, reference);
    if (typeof project === 'string') {
      isDoubtful = true;
      unresolved.noProject(object, reference, project);
      return NONE;
    }
    const only = ids.findOnly(project, id);
    if (only !== NONE && (expects === undefined || objects[only]?.type === expects)) return only;

    const candidates = findTargetCandidates(project, reference, expects, ids);
    const target = chooseTarget(candidates, expects, object);
    const isAmbiguous = candidates.length > 1 && expects === undefined;
    if (candidates.length === 0) unresolved.dangling(object, reference, project);
    else if (!target) unresolved.wrongType(object, reference, candidates);
    else if (isAmbiguous) unresolved.ambiguous(object, reference, candidates, target);
    isDoubtful ||= !target || isAmbiguous;
    return target ? getIndex(indexed, target) : NONE;
  };

  const resolved = earlier ? listAffected(earlier, change, objects) : change.fresh;
  const doubtful: number[] = [];
  const rows = new Rows(resolved.length);
  for (const index of resolved) {
    const object = objects[index];
    isDoubtful = false;
    if (object) for (const reference of object.references) rows.push(resolve(object, reference));
    if (isDoubtful) doubtful.push(index);
    rows.endRow();
  }
  const targets = earlier ? earlier.model.targets.patch(change, resolved, rows) : rows;
  return { model: { ...indexed, targets }, ids, resolved, doubtful, suggester };
}

/** Lists, in order, the objects whose references an edit may have given other targets or other findings. */
function listAffected(earlier: Links, change: ObjectChange, objects: readonly AlpObject[]): number[] {
  const { model, ids, doubtful } = earlier;
  const { isAt, fresh, added, dropped } = change;
  const changedIds = new Map<Project, Set<string>>();
  for (const object of [
    ...added.map((index) => objects[index]),
    ...dropped.map((index) => model.objects[index]),
  ]) {
    if (object?.id === undefined) continue;
    // A project's object hides its workspace's.
    for (const project of [object.project, object.project.workspace])
      if (project) cached(changedIds, project, () => new Set()).add(object.id);
  }
  const stale = [...changedIds].flatMap(([project, names]) =>
    [...names].flatMap((id) => ids.listIndexes(project, id)),
  );
  const referrers = model.targets.findRowsWith(stale);
  const affected = new Set([...fresh, ...[...doubtful, ...referrers].map((index) => read(isAt, index))]);
  affected.delete(NONE);
  return [...affected].sort((a, b) => a - b);
}
