import { count, finding, quote } from '../../core';
import { tasksByFeature } from '../engines/membership';
import { getObjectLabel } from '../engines/places';
import { DONE, getObjectStatus, SKIPPED, statusName } from '../engines/progress';
import type { AlpObject, Report, Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { getObjectsByType } from '../project/queries';

const MAX_TASKS_IN_MESSAGE = 5;
const MAX_RELATED_TASKS = 100;

/** Lifecycle, "Mandatory Rules": every task of a complete feature is done. */
export const completeFeaturesDone: Rule = (model, report) => {
  for (const feature of getObjectsByType(model, 'feature')) {
    if (feature.data.lifecycle_stage !== 'complete') continue;
    const open = [...(tasksByFeature(model).get(feature) ?? [])].filter(
      (task) => (getObjectStatus(task) ?? DONE) !== DONE,
    );
    const isSkipped = (task: AlpObject): boolean => getObjectStatus(task) === SKIPPED;
    const unfinished = open.filter((task) => !isSkipped(task));
    const skipped = open.filter(isSkipped);
    reportTasks(report, 'unfinished-task', feature, unfinished, 'Finish the work, or set an earlier stage.');
    reportTasks(report, 'skipped-task', feature, skipped, 'Take skipped work out of the feature.');
  }
};

function reportTasks(
  report: Report,
  code: 'unfinished-task' | 'skipped-task',
  feature: AlpObject,
  tasks: readonly AlpObject[],
  advice: string,
): void {
  if (tasks.length === 0) return;
  const describe = (task: AlpObject): string =>
    `${quote(getObjectLabel(task, feature.project))} is ${statusName(getObjectStatus(task))}`;
  const shown = tasks.slice(0, MAX_TASKS_IN_MESSAGE).map(describe);
  if (tasks.length > shown.length) shown.push(`and ${count(tasks.length - shown.length, 'more task')}`);
  const message = `Expected every task of a complete feature to be \`[x]\`, but ${shown.join(', ')}. ${advice}`;
  const related = tasks
    .slice(0, MAX_RELATED_TASKS)
    .map((task) => relatedValue(task, ['status'], `${describe(task)}.`));
  report(feature, { ...finding(code, locate(feature, 'lifecycle_stage'), message), related });
}
