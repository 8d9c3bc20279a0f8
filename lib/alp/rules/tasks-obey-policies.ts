import { cached, finding, isJsonObject, type Json, quote } from '../../core';
import { findActor } from '../engines/actor';
import { toJsonList } from '../engines/fields';
import { artifactsByTask } from '../engines/membership';
import { getObjectLabel } from '../engines/places';
import { findViolation, type Ruling } from '../engines/policy/judge';
import type { ActionKind } from '../engines/policy/patterns';
import { findGoverningPolicies, getPoliciesByProject } from '../engines/policy/policy';
import type { AlpObject, Model, Project, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';

/** The ruling that forbids a task's command or path, if one does. */
type ViolationFinder = (kind: ActionKind, text: Json | undefined) => Ruling | undefined;

/** Protocol Objects, "Policy": no task is set to run a command or write a path that its agent may not. */
export const tasksObeyPolicies: Rule = (model, report) => {
  if (getPoliciesByProject(model).size === 0) return;
  const getFinder = createViolationFinders(model);
  const reportRuling = (
    ruling: Ruling | undefined,
    holder: AlpObject,
    ...path: (string | number)[]
  ): void => {
    if (!ruling) return;
    const { policy, verdict, rule, because } = ruling;
    const message = `Policy ${quote(getObjectLabel(policy.object, holder.project))} ${because}.`;
    const code = verdict === 'denied' ? 'policy-violation' : 'policy-warning';
    const related = [relatedValue(policy.object, rule, 'The rule that forbids it.')];
    report(holder, { ...finding(code, locate(holder, ...path), message), related });
  };

  for (const object of model.objects) {
    const { type, data, parent } = object;
    if (type === 'verification' && parent?.type === 'task') {
      reportRuling(getFinder(parent)('command', data.command), object, 'command');
    }
    if (type !== 'task' || data.verify === undefined) continue;
    const findInTask = getFinder(object);
    toJsonList(data.verify).forEach((item, index) => {
      if (isJsonObject(item))
        reportRuling(findInTask('command', item.command), object, 'verify', index, 'command');
      else reportRuling(findInTask('command', item), object, 'verify', index);
    });
  }

  // Several tasks may share an artifact. Its path is reported once, with the most severe ruling.
  const mostSevere = new Map<AlpObject, Ruling | undefined>();
  for (const [task, artifacts] of artifactsByTask(model)) {
    for (const artifact of artifacts) {
      const known = mostSevere.get(artifact);
      if (known?.verdict !== 'denied')
        mostSevere.set(artifact, getFinder(task)('path', artifact.data.path) ?? known);
    }
  }
  for (const [artifact, ruling] of mostSevere) reportRuling(ruling, artifact, 'path');
};

/** Most tasks share their agent and commands with many others, so each command or path is judged once. */
function createViolationFinders(model: Model): (task: AlpObject) => ViolationFinder {
  const byProject = new Map<Project, Map<AlpObject | string | undefined, ViolationFinder>>();
  return (task) => {
    const { project } = task;
    const actor = findActor(model, task);
    const byActor = cached(byProject, project, () => new Map());
    return cached(byActor, actor?.target ?? actor?.id, (): ViolationFinder => {
      const policies = findGoverningPolicies(model, project, actor);
      const judged = new Map<string, { ruling: Ruling | undefined }>();
      return (kind, text) => {
        if (typeof text !== 'string' || policies.length === 0) return undefined;
        const judge = () => ({ ruling: findViolation(policies, { kind, text, project }) });
        return cached(judged, `${kind} ${text}`, judge).ruling;
      };
    });
  };
}
