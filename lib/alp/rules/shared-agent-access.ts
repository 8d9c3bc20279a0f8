import { finding, quote } from '../../core';
import type { AlpObject, Project, Rule } from '../model';
import { relatedValue } from '../objects/locate';
import { findTarget, getObjects, getObjectsByType } from '../project/queries';

/** A member uses a workspace's agent only when its `workspace_access` allows that. Multi-Project Support, section 7. */
export const sharedAgentAccess: Rule = (model, report) => {
  const limited = getObjectsByType(model, 'agent').filter(({ data }) => Array.isArray(data.workspace_access));
  const ids = new Set(limited.map(({ id }) => id));
  if (ids.size === 0) return;
  for (const project of model.projects) {
    const { workspace, id } = project;
    if (!workspace || id === undefined) continue;
    for (const object of getObjects(model, project)) {
      for (const reference of object.references) {
        const target = ids.has(reference.id) ? findTarget(model, object, reference) : undefined;
        if (!target || !deniesAccess(target, project)) continue;
        const message = `Expected an agent that may work in ${quote(id)}, found ${quote(target.id ?? '')}, whose \`workspace_access\` leaves it out. Add the project there, or use another agent.`;
        const related = [relatedValue(target, ['workspace_access'], 'its projects are listed here')];
        report(object, { ...finding('agent-access-denied', reference.node, message), related });
      }
    }
  }
};

export function deniesAccess({ type, project, data }: AlpObject, { workspace, id }: Project): boolean {
  const access = type === 'agent' && project === workspace ? data.workspace_access : undefined;
  return id !== undefined && Array.isArray(access) && !access.includes('all') && !access.includes(id);
}
