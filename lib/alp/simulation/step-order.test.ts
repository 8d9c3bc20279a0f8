import { expect, test } from 'vitest';
import { workflow } from '../../testing/simulation';
import { analyzeWork } from '../../testing/work';
import { readWorkflow } from '../engines/workflow';
import { StepOrder } from './step-order';

test('when each step of a group jumps into another, no step is looked at again for each jump', () => {
  const size = 500;
  const listGroup = (group) =>
    Array.from({ length: size }, (_, index) => `{ name: ${group}${index}, parallel_group: ${group} }`);
  const { model, find } = analyzeWork([workflow([...listGroup('a'), ...listGroup('b')])]);
  const { steps, ...rest } = readWorkflow(model, find('w'));
  let reads = 0;
  const clock = {
    get now() {
      reads++;
      return 0;
    },
  };
  const order = new StepOrder({ steps, ...rest }, clock, () => void reads++);
  for (const { step } of [...order.takeTurns()]) order.jump(step, steps[step.index + size], { reason: '' });
  expect(Array.from(order.takeTurns(), ({ step }) => step)).toEqual(steps.slice(size));
  expect(reads).toBeLessThan(10 * steps.length);
});
