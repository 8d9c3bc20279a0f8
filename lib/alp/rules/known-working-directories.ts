import { didYouMean, finding, memoized, nearest, quote } from '../../core';
import type { Rule } from '../model';
import { locate } from '../objects/locate';
import { namesMember, resolveReference } from '../objects/lookup';
import { findTarget, getObjectsByType } from '../project/queries';
import { projectsMissingFiles } from '../project/unresolved';
import { splitReference } from '../syntax/forms';
import { changeWord } from './text-spans';

const getIncompleteProjects = memoized(projectsMissingFiles);

/** Multi-Project, "Execution Context": a `cwd` such as `"-> web"` names a project. */
export const knownWorkingDirectories: Rule = (model, report) => {
  for (const check of getObjectsByType(model, 'verification')) {
    const { data, project, references } = check;
    const parts = typeof data.cwd === 'string' && splitReference(data.cwd);
    const reference = references.find(({ field }) => field === 'cwd');
    // Without quotes the value is an ordinary reference, and linking has reported one that leads nowhere.
    if (!parts || project.kind === 'lone' || (reference && !findTarget(model, check, reference))) continue;
    const { members } = project.workspace ?? project;
    const isKnown =
      namesMember(project, parts) ||
      ['project', 'workspace'].some((type) => resolveReference(check, parts, type, model.ids)) ||
      getIncompleteProjects(model).has(project.workspace ?? project);
    if (isKnown) continue;
    const at = locate(check, 'cwd');
    const dangling = finding(
      'dangling-cwd',
      at,
      `Expected a project with the id ${quote(parts.id)} for \`cwd\`, found none.`,
    );
    dangling.complete = (found) => {
      const meant = parts.project ? undefined : nearest(parts.id, members);
      const fix = changeWord(model, check, at, parts.id, meant);
      const advice = didYouMean(meant, 'Name a member of the workspace, or write a path.');
      return { ...found, message: `${found.message} ${advice}`, fixes: fix ? [fix] : [] };
    };
    report(check, dangling);
  }
};
