import { cached, finding, insertFix, quote } from '../../core';
import type { AlpObject, Project, Report, Rule, SourceFile } from '../model';
import { getMarkerSpan, relatedValue } from '../objects/locate';
import { starterProject } from '../project/layout-checks';
import { inAlpFolder } from '../project/project';
import { getObjectsByType } from '../project/queries';

const ROOT_TYPES = ['project', 'workspace'] as const;

/** A project has exactly one `@project`, in `project.alp`; a workspace has one `@workspace`, in `workspace.alp`. */
export const oneRootObject: Rule = (model, report) => {
  const roots = new Map<Project, AlpObject[]>();
  for (const object of ROOT_TYPES.flatMap((type) => getObjectsByType(model, type)))
    if (!object.parent) cached(roots, object.project, () => []).push(object);
  for (const project of model.projects) {
    if (project.kind === 'lone') continue;
    for (const type of ROOT_TYPES) {
      const home = model.files.get(inAlpFolder(project.root, `${type}.alp`));
      const objects = roots.get(project)?.filter((object) => object.type === type) ?? [];
      // When there is no root file at all, `checkFolder` has reported that.
      const hasRootFile =
        project.kind === 'workspace' || model.files.has(inAlpFolder(project.root, 'project.alp'));
      if (objects.length > 0 && hasRootFile) checkPlaces(objects, type, home, report);
      else if (home && !isDamaged(home)) reportMissing(home, type, report);
    }
  }
};

function checkPlaces(
  objects: readonly AlpObject[],
  type: string,
  home: SourceFile | undefined,
  report: Report,
): void {
  const first = objects.find(({ file }) => file === home?.path);
  for (const object of objects) {
    if (object === first) continue;
    if (first) {
      const message = `Expected one \`@${type}\`, found another. Merge the two, or give this one a \`.alp/\` folder of its own.`;
      const related = [relatedValue(first, [], `the first \`@${type}\` is here`)];
      report(object, { ...finding('repeated-root-object', getMarkerSpan(object), message), related });
    } else {
      const message = `Expected \`@${type}\` in \`.alp/${type}.alp\`, found it in ${quote(object.file)}. Move the block there.`;
      report(object, finding('misplaced-root-object', getMarkerSpan(object), message));
    }
  }
}

/** Whether the file has skipped text or an unknown type, either of which may be the missing block. */
function isDamaged(file: SourceFile): boolean {
  return (
    file.tree.trivia.some(({ kind }) => kind === 'Skipped') ||
    file.objects.some(({ definition }) => !definition)
  );
}

function reportMissing(home: SourceFile, type: string, report: Report): void {
  const { source } = home.tree;
  const gap = /^\uFEFF?$|\n\r?\n$/.test(source) ? '' : source.endsWith('\n') ? '\n' : '\n\n';
  const fix =
    type === 'project'
      ? insertFix('Add a `@project`', 'guess', source.length, gap + starterProject('my-project'))
      : undefined;
  const message = `Expected a \`@${type}\` block in \`${type}.alp\`, found none. Add one: it is what names the ${type}.`;
  report(home.path, finding('missing-root-object', { start: 0, end: 0 }, message, fix));
}
