import { baseName, finding, quote } from '../../core';
import type { AlpObject, Project, Report, UnlinkedModel } from '../model';
import { locate, relatedValue } from '../objects/locate';

export function reportDuplicate(
  model: UnlinkedModel,
  object: AlpObject,
  first: AlpObject,
  report: Report,
): void {
  // A second root object is a mistake whatever its id, and has a rule of its own.
  if (isRootType(object.type, object.project)) return;
  const place = locate(first, 'id');
  const line = model.files.get(first.file)?.lines.position(place.start).line;
  const where = first.file === object.file ? `line ${line}` : `${quote(baseName(first.file))}, line ${line}`;
  const message = `Expected each ${quote(`@${object.type}`)} to have an id of its own, found ${quote(object.id ?? '')} again, after ${where}. Rename one of the two.`;
  const related = [relatedValue(first, ['id'], 'the id is first used here')];
  report(object, { ...finding('duplicate-id', locate(object, 'id'), message), related });
}

function isRootType(type: string, project: Project): boolean {
  return project.kind !== 'lone' && (type === 'project' || type === 'workspace');
}
