import { finding, isJsonObject, type Json, nearest } from '../../core';
import { listCheckTexts, toJsonList } from '../engines/fields';
import type { Rule } from '../model';
import { locate } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';

const FIELDS = ['command', 'check'];

const findWithEmptyCheck = createObjectFilter(
  ({ type, data }) => type === 'task' && toJsonList(data.verify).some(isEmpty),
);

/** Engines, "Verification Execution": each verify item has a `command` to run or a `check` to confirm. */
export const runnableChecks: Rule = (model, report) => {
  for (const task of findWithEmptyCheck(model)) {
    const message = 'Expected a `command` or a `check` in this item, found neither, so it verifies nothing.';
    toJsonList(task.data.verify).forEach((item, index) => {
      if (isEmpty(item)) report(task, finding('empty-check', locate(task, 'verify', index), message));
    });
  }
};

/** A misspelled key and a value of the wrong type have been reported, so they do not count as empty. */
function isEmpty(item: Json): boolean {
  if (listCheckTexts(item).length > 0 || Array.isArray(item)) return false;
  return !(
    isJsonObject(item) &&
    Object.entries(item).some(([key, value]) =>
      FIELDS.includes(key) ? value && typeof value === 'object' : nearest(key, FIELDS),
    )
  );
}
