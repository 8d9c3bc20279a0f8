import { finding, quote } from '../../core';
import { toJsonList } from '../engines/fields';
import { getObjectLabel } from '../engines/places';
import { DONE, getObjectStatus, readStatusMarker, SKIPPED, statusName } from '../engines/progress';
import type { Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/queries';

const findDoneWithCriteria = createObjectFilter(
  (object) => object.type === 'task' && object.data.accept !== undefined && getObjectStatus(object) === DONE,
);

/** Protocol Objects, "Accept": a task is done only when each of its criteria is met or skipped. */
export const doneTasksAccepted: Rule = (model, report) => {
  for (const task of findDoneWithCriteria(model)) {
    toJsonList(task.data.accept).forEach((criterion, index) => {
      const status = readStatusMarker(criterion);
      if (status === undefined || status === DONE || status === SKIPPED) return;
      const message =
        `Task ${quote(getObjectLabel(task, task.project))} is done, but this criterion is ${statusName(status)}. ` +
        'Mark it `[x]` if it is met, or reopen the task.';
      const related = [relatedValue(task, ['status'], 'The task is marked done here.')];
      report(task, { ...finding('open-acceptance', locate(task, 'accept', index), message), related });
    });
  }
};
