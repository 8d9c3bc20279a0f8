import { finding, type Json, quote } from '../../core';
import { toJsonList } from '../engines/fields';
import { getObjectLabel } from '../engines/places';
import { DONE, getObjectStatus, readStatusMarker, SKIPPED, statusName } from '../engines/progress';
import type { Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';

const isOpen = (criterion: Json): boolean =>
  ![undefined, DONE, SKIPPED].includes(readStatusMarker(criterion));

const findDoneTooSoon = createObjectFilter(
  (object) =>
    object.type === 'task' &&
    object.data.accept !== undefined &&
    getObjectStatus(object) === DONE &&
    toJsonList(object.data.accept).some(isOpen),
);

/** Protocol Objects, "Accept": a task is done only when each of its criteria is met or skipped. */
export const doneTasksAccepted: Rule = (model, report) => {
  for (const task of findDoneTooSoon(model)) {
    toJsonList(task.data.accept).forEach((criterion, index) => {
      if (!isOpen(criterion)) return;
      const message =
        `Task ${quote(getObjectLabel(task, task.project))} is done, but this criterion is ${statusName(readStatusMarker(criterion))}. ` +
        'Mark it `[x]` if it is met, or reopen the task.';
      const related = [relatedValue(task, ['status'], 'The task is marked done here.')];
      report(task, { ...finding('open-acceptance', locate(task, 'accept', index), message), related });
    });
  }
};
