import { NONE, Rows, read } from '../../core';
import type { AlpObject, LinkedModel, Predict, Reference, Report, UnlinkedModel } from '../model';
import { chooseTarget, findReferencedProject, findTargetCandidates } from '../objects/lookup';
import { indexIds } from './id-indexes';
import { diffObjectLists, keepsIds, type Moves } from './object-change';
import { getIndex } from './queries';
import { IdSuggester } from './suggestions';
import { UnresolvedReporter } from './unresolved';

/** What linking found, which lets the next analysis resolve only the references that an edit affects. */
export interface Links {
  model: LinkedModel;
  /** The objects that repeat the type and id of an earlier object. */
  repeats: readonly AlpObject[];
  /** The indexes of the targets of ambiguous references. Those references are resolved and reported every time. */
  ambiguous: readonly number[];
  suggester: IdSuggester;
}

/**
 * Indexes the objects by id, and finds every reference's target. `earlier` must have the same projects. In the
 * returned `moves`, `wasAt` is `NONE` for each object that had a reference resolved again.
 */
export function link(
  unlinked: UnlinkedModel,
  earlier: Links | undefined,
  report: Report,
  predict: Predict,
): { links: Links; moves: Moves } {
  const { objects } = unlinked;
  const change = diffObjectLists(earlier?.model, objects);
  const { ids, repeats, isStale } = indexIds(unlinked, earlier, change, report);
  for (const index of earlier?.ambiguous ?? []) isStale[index] = 1;
  const suggester = earlier && keepsIds(change) ? earlier.suggester : new IdSuggester();

  const unresolved = new UnresolvedReporter(unlinked, suggester, report, predict);
  const ambiguous: number[] = [];
  const resolve = (object: AlpObject, reference: Reference): number => {
    const project = findReferencedProject(object.project, reference);
    if (typeof project === 'string') {
      unresolved.noProject(object, reference, project);
      return NONE;
    }
    const candidates = findTargetCandidates(project, reference, reference.expects, ids);
    const target = chooseTarget(candidates, reference.expects, object);
    const index = target ? getIndex(unlinked, target) : NONE;
    if (candidates.length === 0) unresolved.dangling(object, reference, project);
    else if (!target) unresolved.wrongType(object, reference, candidates);
    else if (candidates.length > 1 && reference.expects === undefined) {
      unresolved.ambiguous(object, reference, candidates, target);
      ambiguous.push(index);
    }
    return index;
  };

  // Scanning the earlier targets, which are plain numbers, is much faster than reading every reference object.
  const known = earlier?.model.targets ?? new Rows();
  const { values } = known;
  const targets = new Rows(objects.length);
  const { wasAt, isAt } = change;
  objects.forEach((object, index) => {
    const row = read(wasAt, index);
    if (row === NONE) for (const reference of object.references) targets.push(resolve(object, reference));
    else {
      const start = known.start(row);
      for (let at = start, end = known.start(row + 1); at < end; at++) {
        const target = read(values, at);
        const reference = target === NONE || isStale[target] ? object.references[at - start] : undefined;
        if (reference) wasAt[index] = NONE;
        targets.push(reference ? resolve(object, reference) : read(isAt, target));
      }
    }
    targets.endRow();
  });
  const model = { ...unlinked, ids, targets };
  return { links: { model, repeats, ambiguous, suggester }, moves: { wasAt, isAt } };
}
