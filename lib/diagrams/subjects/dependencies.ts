import { tasksByFeature } from '../../alp/engines/membership';
import { buildWorkPlan, getDependencyStatus, type PlanNode } from '../../alp/engines/order/plan';
import { statusName } from '../../alp/engines/progress';
import type { AlpObject, Model } from '../../alp/model';
import { cached } from '../../core';
import { oneLine } from '../layout/caption';
import { getNodeTitle, getObjectKey } from './objects';
import type { Work } from './order-of-work';

/** The ALP dependency graph: every task, and every other object at the end of an edge. */
export function buildDependencyWork(model: Model): Work {
  const plan = buildWorkPlan(model);
  const features = featuresByObject(model);
  function getNodeObject({ index, label }: PlanNode): AlpObject {
    const object = model.objects[index];
    if (!object) throw new Error(`${label} is not part of this model.`);
    return object;
  }
  const hasProjects = new Set(plan.nodes.map((node) => getNodeObject(node).project)).size > 1;
  return {
    plan,
    statusName,
    getNodeReadiness: (node) => getDependencyStatus(model, getNodeObject(node)),
    describe(node) {
      const object = getNodeObject(node);
      const { type, id } = object;
      const project = hasProjects ? oneLine(object.project.id ?? object.file) : '';
      return {
        identity: getObjectKey(object),
        title: id ?? `@${type}`,
        remark: [type !== 'task' && `@${type}`, project && `in ${project}`].filter(Boolean).join(' '),
        facets: { feature: features.get(object) ?? [], project: project ? [project] : [] },
      };
    },
  };
}

function featuresByObject(model: Model): Map<AlpObject, string[]> {
  const features = new Map<AlpObject, string[]>();
  for (const [feature, tasks] of tasksByFeature(model)) {
    const title = getNodeTitle(feature);
    for (const object of [feature, ...tasks]) cached(features, object, () => []).push(title);
  }
  return features;
}
