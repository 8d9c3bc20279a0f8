import { tasksByFeature } from '../../alp/engines/membership';
import { type PlanNode, planOf, standingOf } from '../../alp/engines/order/plan';
import { statusName } from '../../alp/engines/progress';
import type { AlpObject, Model } from '../../alp/model';
import { cached } from '../../core/memo';
import { oneLine } from '../layout/caption';
import { nameOf, titleOf } from './objects';
import type { Work } from './order-of-work';

/** The ALP dependency graph: every task, and every other object at the end of an edge. */
export function dependencyWork(model: Model): Work {
  const plan = planOf(model);
  const features = featuresByObject(model);
  function objectOf({ index, label }: PlanNode): AlpObject {
    const object = model.objects[index];
    if (!object) throw new Error(`${label} is not part of this model.`);
    return object;
  }
  const hasProjects = new Set(plan.nodes.map((node) => objectOf(node).project)).size > 1;
  return {
    plan,
    statusName,
    standingOf: (node) => standingOf(model, objectOf(node)),
    describe(node) {
      const object = objectOf(node);
      const { type, id } = object;
      const project = hasProjects ? oneLine(object.project.id ?? object.file) : '';
      return {
        identity: nameOf(object),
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
    const title = titleOf(feature);
    for (const object of [feature, ...tasks]) cached(features, object, () => []).push(title);
  }
  return features;
}
