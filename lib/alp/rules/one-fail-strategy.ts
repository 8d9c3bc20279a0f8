import { finding } from '../../core';
import { readStrategy, toStrategy } from '../engines/workflow';
import type { Rule } from '../model';
import { getObjectsByType } from '../project/queries';
import { isScalar, type Property } from '../syntax/tree';
import { changeWord } from './text-spans';

/** Protocol Objects, "Workflow": `fail_strategy` and `!fail-strategy` set the same thing, so they agree. */
export const oneFailStrategy: Rule = (model, report) => {
  for (const workflow of getObjectsByType(model, 'workflow')) {
    // The data holds only one of the two values, so the property is read from the tree.
    const node = workflow.node.children.findLast(
      (child): child is Property => child.kind === 'Property' && child.key === 'fail_strategy',
    )?.value;
    const stated = node && isScalar(node) && toStrategy(node.value);
    const used = stated && readStrategy(model, workflow);
    const directive = used && used.value !== stated && model.files.get(workflow.file)?.lines.span(used.place);
    if (!directive) continue;
    const message = `\`fail_strategy\` is \`${stated}\`, but \`!fail-strategy\` is \`${used.value}\`. The directive wins, so remove one of them.`;
    const fix = changeWord(model, workflow, node, stated, used.value);
    const related = [{ ...directive, message: 'This strategy is used.' }];
    report(workflow, { ...finding('fail-strategy-conflict', node, message, fix), related });
  }
};
