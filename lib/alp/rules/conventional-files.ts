import { finding } from '../../core/diagnostics/diagnostic';
import { quote, quoteAll } from '../../core/text/wording';
import { markerOf } from '../objects/locate';
import { inAlpFolder } from '../project/project';
import type { ObjectType } from '../schema/types';
import type { Rule } from './rule';

/** Each type has a conventional file, where agents and people look for it. Directory Structure, section 3. */
export const conventionalFiles: Rule = (model, report) => {
  let file = '';
  let inner: string | undefined;
  /** The last type found to be at home in this file: most neighbours are of one type. */
  let atHome: ObjectType | undefined;
  for (const object of model.objects) {
    const { type, definition, parent, project } = object;
    if (definition === atHome && object.file === file) continue;
    if (
      parent ||
      !definition?.homes.length ||
      project.kind === 'lone' ||
      type === 'project' ||
      type === 'workspace'
    )
      continue;
    if (object.file !== file) {
      file = object.file;
      const folder = inAlpFolder(project.root, '');
      // What a plugin or an import brings stays in its file.
      inner =
        file.startsWith(folder) && !file.startsWith('.', folder.length)
          ? file.slice(folder.length)
          : undefined;
    }
    atHome = inner === undefined || isHome(definition.homes, inner) ? definition : undefined;
    if (atHome || inner === undefined) continue;
    const message = `Expected ${quote(`@${type}`)} in ${quoteAll(definition.homes, 'or')}, where agents look for it, found it in ${quote(inner)}. It works here too; move it to follow the convention.`;
    report(object, finding('unconventional-file', markerOf(object), message));
  }
};

function isHome(homes: readonly string[], inner: string): boolean {
  return homes.some((home) => (home.endsWith('/') ? inner.startsWith(home) : inner === home));
}
