import { finding, isJsonObject } from '../../core';
import type { Rule } from '../model';
import { locate } from '../objects/locate';
import { getObjectsByType } from '../project/queries';
import { changeWord, getTypedText } from './text-spans';

/** Engines, "Retry Strategy": `max_retries` counts tries, so it is not negative. */
export const countableRetries: Rule = (model, report) => {
  for (const workflow of getObjectsByType(model, 'workflow')) {
    const { retry_strategy: strategy } = workflow.data;
    const retries = isJsonObject(strategy) && strategy.max_retries;
    if (typeof retries !== 'number' || retries >= 0) continue;
    const at = locate(workflow, 'retry_strategy', 'max_retries');
    const message = `Expected 0 or more for \`max_retries\`, found \`${retries}\`, which counts as 0.`;
    const fix = changeWord(model, workflow, at, getTypedText(model, workflow, at), '0');
    report(workflow, finding('negative-retries', at, message, fix));
  }
};
