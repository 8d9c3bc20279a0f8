import { ERROR, limit, STRICT_ERROR, validation, WARNING } from './entry';

export const WORK_CODES = {
  'invalid-qualifier': validation(ERROR, 'A reference has an unknown qualifier'),
  'dependency-cycle': validation(ERROR, 'Work depends on itself'),
  'illegal-transition': validation(ERROR, 'A project moves between states that do not follow each other'),
  'disconnected-history': validation(ERROR, 'A step of history does not start where the last one ended'),
  'unfinished-task': validation(ERROR, 'A complete feature has a task that is not done'),
  'skipped-task': validation(STRICT_ERROR, 'A complete feature has a skipped task'),
  'open-acceptance': validation(WARNING, 'A done task has an open acceptance criterion'),
  'started-too-early': validation(WARNING, 'A task started before what blocks it was done'),
  'policy-violation': validation(ERROR, "A policy forbids a task's command or path"),
  'policy-warning': validation(WARNING, "A policy that only warns forbids a task's command or path"),
  'policy-conflict': validation(WARNING, 'A policy both allows and denies an entry'),
  'empty-time-window': validation(WARNING, "A policy's time window is never open"),
  'invalid-timeline': validation(ERROR, 'A timeline does not have exactly one valid `cron` or `at`'),
  'glob-too-long': limit(ERROR, "A policy's glob is over 1,024 characters"),
};
