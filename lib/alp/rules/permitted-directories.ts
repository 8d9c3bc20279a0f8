import { cached, finding, quote } from '../../core';
import { findOwner, getStatedLimits, listLimitSources } from '../engines/agents';
import { isSettledText, listTextItems } from '../engines/fields';
import { artifactsByTask } from '../engines/membership';
import { type Action, readAction, readPattern } from '../engines/policy/patterns';
import type { AlpObject, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/queries';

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
      for (const { field, entries } of cached(lists, declaredBy, () => readLists(declaredBy))) {
        for (const artifact of artifacts) {
          const text = artifact.data.path;
          if (!text || !isSettledText(text) || reported.has(artifact)) continue;
          const action = readAction('path', text, root);
          const entry = entries.find(({ covers }) => covers(action));
          if (field === ALLOWED ? entry : !entry) continue;
          reported.add(artifact);
          const message = `${quote(text)} is ${entry ? 'in' : 'outside'} the \`${field}\` of ${quote(agent?.name ?? '')}, who owns its task. Move the file, or give the task to another agent.`;
          const related = entry
            ? relatedValue(declaredBy, [...path, field, entry.index], 'It is blocked here.')
            : relatedValue(declaredBy, [...path, field], 'These are allowed.');
          const code = entry ? 'blocked-directory' : 'outside-allowed-directories';
          report(artifact, { ...finding(code, locate(artifact, 'path'), message), related: [related] });
        }
      }
    }
  }
};

interface DirectoryList {
  field: string;
  entries: { index: number; covers(action: Action): boolean }[];
}

/** An entry covers the path that it names and all that is under it, whether or not it ends in a slash. */
function readLists(declaredBy: AlpObject): DirectoryList[] {
  return FIELDS.flatMap((field) => {
    const items = listTextItems(getStatedLimits(declaredBy)[field]).filter(({ text }) => text);
    const isKnown = field !== ALLOWED || items.every(({ text }) => isSettledText(text));
    const entries = items.map(({ text, index }) => {
      const folder = text.replace(/[\\/]$/, '');
      const patterns = [folder, `${folder}/`].map((glob) => readPattern('path', glob, field === ALLOWED));
      return { index, covers: (action: Action) => patterns.some(({ match }) => match(action, 0)) };
    });
    return isKnown && entries.length > 0 ? { field, entries } : [];
  });
}
