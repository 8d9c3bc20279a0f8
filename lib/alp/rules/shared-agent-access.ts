import { finding } from '../../core/diagnostics/diagnostic';
import { quote } from '../../core/text/wording';
import { locate } from '../objects/locate';
import type { Rule } from './rule';

/** A member uses a workspace's agent only when its `workspace_access` allows that. Multi-Project Support, section 7. */
export const sharedAgentAccess: Rule = (model, report) => {
  for (const { workspace, id, objects } of model.projects) {
    if (!workspace || id === undefined) continue;
    for (const object of objects) {
      for (const { target, node } of object.references) {
        const access =
          target?.type === 'agent' && target.project === workspace ? target.data.workspace_access : undefined;
        if (!target || !Array.isArray(access) || access.includes('all') || access.includes(id)) continue;
        const message = `Expected an agent that may work in ${quote(id)}, found ${quote(target.id ?? '')}, whose \`workspace_access\` leaves it out. Add the project there, or use another agent.`;
        const related = [
          {
            file: target.file,
            ...locate(target, 'workspace_access'),
            message: 'its projects are listed here',
          },
        ];
        report(object, { ...finding('agent-access-denied', node, message), related });
      }
    }
  }
};
