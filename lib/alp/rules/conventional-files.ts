import { finding, quote, quoteAll } from '../../core';
import type { AlpObject, Rule } from '../model';
import { getMarkerSpan } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';
import { inAlpFolder } from '../project/project';

const findMisplaced = createObjectFilter((object) => {
  const { type, definition, parent, project } = object;
  if (parent || !definition?.homes.length || project.kind === 'lone') return false;
  if (type === 'project' || type === 'workspace') return false;
  const inner = getInnerPath(object);
  // Files in dot-folders come from plugins or imports, and their objects need not move.
  return inner !== undefined && !inner.startsWith('.') && !isHome(definition.homes, inner);
});

/** Each type has a conventional file, where agents and people look for it. Directory Structure, section 3. */
export const conventionalFiles: Rule = (model, report) => {
  for (const object of findMisplaced(model)) {
    const homes = quoteAll(object.definition?.homes ?? [], 'or');
    const message = `Expected ${quote(`@${object.type}`)} in ${homes}, where agents look for it, found it in ${quote(getInnerPath(object) ?? '')}. It works here too; move it to follow the convention.`;
    report(object, finding('unconventional-file', getMarkerSpan(object), message));
  }
};

/** The path of the object's file below its project's `.alp/`, if it lies there. */
function getInnerPath({ file, project }: AlpObject): string | undefined {
  const folder = inAlpFolder(project.root, '');
  return file.startsWith(folder) ? file.slice(folder.length) : undefined;
}

function isHome(homes: readonly string[], inner: string): boolean {
  return homes.some((home) => (home.endsWith('/') ? inner.startsWith(home) : inner === home));
}
