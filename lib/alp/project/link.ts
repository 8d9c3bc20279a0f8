import { finding } from '../../core/diagnostics';
import { baseName } from '../../core/paths';
import { quote } from '../../core/wording';
import type { AlpObject, Model, Project } from '../model';
import { locate } from '../objects/locate';
import type { Report } from '../rules/rule';
import { addToIndex, candidatesFor, choose, type IdIndex, projectOf } from './lookup';
import { UnresolvedReporter } from './unresolved';

const FINAL_INDEX: IdIndex = (project) => project.byId;

/** Numbers the objects, indexes them by id, and points every reference at its target. */
export function link(model: Model, report: Report): void {
  let index = 0;
  for (const object of model.objects) {
    const { project, id } = object;
    object.index = index++;
    project.objects.push(object);
    const first = id === undefined ? undefined : addToIndex(project.byId, id, object);
    if (first) reportDuplicate(model, object, first, report);
  }

  const unresolved = new UnresolvedReporter(model, report);
  for (const object of model.objects) {
    for (const reference of object.references) {
      const project = projectOf(object.project, reference);
      if (typeof project === 'string') {
        reference.target = undefined;
        unresolved.noProject(object, reference, project);
        continue;
      }
      const candidates = candidatesFor(project, reference, reference.expects, FINAL_INDEX);
      reference.target = choose(candidates, reference.expects, object);
      if (candidates.length === 0) unresolved.dangling(object, reference, project);
      else if (!reference.target) unresolved.wrongType(object, reference, candidates);
      else if (candidates.length > 1 && reference.expects === undefined)
        unresolved.ambiguous(object, reference, candidates);
    }
  }
}

function reportDuplicate(model: Model, object: AlpObject, first: AlpObject, report: Report): void {
  // A second root object is a mistake whatever its id, and has a rule of its own.
  if (isRootType(object.type, object.project)) return;
  const place = locate(first, 'id');
  const line = model.files.get(first.file)?.lines.position(place.start).line;
  const where = first.file === object.file ? `line ${line}` : `${quote(baseName(first.file))}, line ${line}`;
  const message = `Expected each ${quote(`@${object.type}`)} to have an id of its own, found ${quote(object.id ?? '')} again, after ${where}. Rename one of the two.`;
  const related = [
    { file: first.file, start: place.start, end: place.end, message: 'the id is first used here' },
  ];
  report(object, { ...finding('duplicate-id', locate(object, 'id'), message), related });
}

function isRootType(type: string, project: Project): boolean {
  return project.kind !== 'lone' && (type === 'project' || type === 'workspace');
}
