import { oneOf } from './builders';

export const PRIORITY = oneOf('critical', 'high', 'medium', 'low');

export const CHECK_TYPE = oneOf(
  'test',
  'lint',
  'security',
  'performance',
  'accessibility',
  'documentation',
  'formatting',
  'custom',
);

export const FAIL_STRATEGY = oneOf('stop', 'skip', 'rollback', 'retry');
