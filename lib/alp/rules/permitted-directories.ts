import { cached, finding, quote } from '../../core';
import { findOwner, getStatedLimits, listLimitSources } from '../engines/agents';
import { isSettledText, listTextItems } from '../engines/fields';
import { artifactsByTask } from '../engines/membership';
import { readPath } from '../engines/policy/paths';
import { type Action, type Pattern, readAction, readPattern } from '../engines/policy/patterns';
import type { AlpObject, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';

const ALLOWED = 'allowed_directories';
const FIELDS = ['blocked_directories', 'restricted_directories', ALLOWED];

const findConfined = createObjectFilter(
  (object) => object.type.startsWith('agent') && FIELDS.some((field) => getStatedLimits(object)[field]),
);

/** Agent Model, "Agent Limits": a task's artifacts lie where its owner may work. */
export const permittedDirectories: Rule = (model, report) => {
  if (findConfined(model).length === 0) return;
  const lists = new Map<AlpObject, DirectoryList[]>();
  // Several tasks may share an artifact, whose path is reported once.
  const reported = new Set<AlpObject>();
  for (const [task, artifacts] of artifactsByTask(model)) {
    const { project } = task;
    const agent = findOwner(model, task);
    for (const { declaredBy, path } of listLimitSources(model, agent, project)) {
      // As with a policy, a workspace's entry also matches a member's path from the workspace's folder.
      const above = declaredBy.project.root;
      const root = project.root.startsWith(above) ? project.root.slice(above.length) : '';
      for (const { field, find } of cached(lists, declaredBy, () => readLists(declaredBy))) {
        for (const artifact of artifacts) {
          const text = artifact.data.path;
          if (!text || !isSettledText(text) || reported.has(artifact)) continue;
          const index = find(readAction('path', text, root));
          const isListed = index !== undefined;
          if (isListed === (field === ALLOWED)) continue;
          reported.add(artifact);
          const message = `${quote(text)} is ${isListed ? 'in' : 'outside'} the \`${field}\` of ${quote(agent?.name ?? '')}, who owns its task. Move the file, or give the task to another agent.`;
          const related = isListed
            ? relatedValue(declaredBy, [...path, field, index], 'It is blocked here.')
            : relatedValue(declaredBy, [...path, field], 'These are allowed.');
          const code = isListed ? 'blocked-directory' : 'outside-allowed-directories';
          report(artifact, { ...finding(code, locate(artifact, 'path'), message), related: [related] });
        }
      }
    }
  }
};

interface DirectoryList {
  field: string;
  /** Gives the index of an entry that covers the action's path. */
  find(action: Action): number | undefined;
}

/** An entry covers the path that it names and all that is under it, whether or not it ends in a slash. */
function readLists(declaredBy: AlpObject): DirectoryList[] {
  return FIELDS.flatMap((field) => {
    const items = listTextItems(getStatedLimits(declaredBy)[field]).filter(({ text }) => text);
    if (items.length === 0 || (field === ALLOWED && !items.every(({ text }) => isSettledText(text))))
      return [];
    // Plain names are looked up, so that only a glob has to be tried on every path.
    const names = new Map<string, number>();
    const globs: (Pattern & { index: number })[] = [];
    for (const { text, index } of items) {
      const name = readPath(text);
      const folder = text.replace(/[\\/]$/, '');
      if (!/[*?[{]|^$|[./]$/.test(name)) names.set(name, index);
      else
        for (const glob of [folder, `${folder}/`])
          globs.push({ index, ...readPattern('path', glob, field === ALLOWED) });
    }
    const find = (action: Action): number | undefined => {
      for (const path of [...action.parts, action.alias ?? ''])
        for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
          const index = names.get(path.slice(0, end));
          if (index !== undefined) return index;
        }
      return globs.find(({ match }) => match(action, 0))?.index;
    };
    return { field, find };
  });
}
