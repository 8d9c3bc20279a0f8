import {
  BOOLEAN,
  DATE_TIME,
  DURATION,
  EXPRESSION,
  LIST,
  listOf,
  mapOf,
  NUMBER,
  oneOf,
  optional,
  ref,
  refs,
  required,
  STRING,
} from './builders';
import { FAIL_STRATEGY } from './enums';
import { objectType } from './object-type';

const STEP = mapOf({
  name: optional(STRING, 'What the step does; other steps point at it by this name.'),
  task: optional(ref('task'), 'The task that the step carries out.'),
  agent: optional(ref('agent'), 'The agent that takes the step.'),
  condition: optional(EXPRESSION, 'An expression; when it is false, the step is skipped.'),
  parallel_group: optional(STRING, 'Steps that give the same group name run side by side.'),
  wait_for: optional(STRING, 'The parallel group that must finish before this step starts.'),
  on_success: optional(STRING, 'The step or action that follows a success.'),
  on_failure: optional(STRING, 'The step or action that follows a failure.'),
  on_skip: optional(STRING, 'What to do when `condition` is false.'),
});

const BACKOFF = oneOf({
  fixed: 'Every wait is `delay` long.',
  linear: 'Each wait is one `delay` longer than the last.',
  exponential: 'Each wait is twice the last.',
});

const RETRY_STRATEGY = mapOf({
  max_retries: optional(NUMBER, 'How many more tries a failed step gets.'),
  delay: optional(DURATION, 'The wait before the first retry.'),
  backoff: optional(BACKOFF, 'How the wait grows from one retry to the next.'),
  max_delay: optional(DURATION, 'The longest that a wait may grow.'),
});

export const FLOW_TYPES = [
  objectType('workflow', {
    doc: 'A procedure: steps that agents take in order, and what to do when one fails.',
    homes: ['workflows.alp'],
    nests: ['task', 'verification', 'loop'],
    fields: {
      name: required(STRING, 'What people call the procedure.'),
      goal: required(STRING, 'What a successful run achieves.'),
      steps: required(
        listOf({ ...STEP, orText: STRING }),
        'The steps in order, each a line of text or a map.',
      ),
      inputs: optional(LIST, 'What must be at hand before a run.'),
      outputs: optional(LIST, 'What a run leaves behind.'),
      agents: optional(refs('agent'), 'The agents that take part.'),
      dependencies: optional(refs(), 'The workflows that must run before this one.'),
      fail_strategy: optional(FAIL_STRATEGY, 'What happens when a step fails.'),
      retry_strategy: optional(RETRY_STRATEGY, 'How often and how soon a failed step is tried again.'),
      completion_rules: optional(LIST, 'What must be true for a run to count as finished.'),
      trigger: optional(STRING, 'What starts a run, such as `manual`.'),
      owner: optional(ref('agent'), 'The agent that answers for the whole run.'),
      tasks: optional(refs('task'), 'The tasks that a run covers.'),
    },
  }),
  objectType('loop', {
    doc: 'Has an agent repeat a task or workflow, improving it each round, until it is good enough.',
    idRule: 'optional',
    nestedOnly: true,
    fields: {
      completion_conditions: required(LIST, 'What must be true for the loop to end in success.'),
      failure_conditions: optional(LIST, 'What ends the loop in failure.'),
      max_iterations: optional(NUMBER, 'The most rounds to try; agents assume 10.'),
      checkpoint_per_iteration: optional(BOOLEAN, 'Whether to save a point to resume from after each round.'),
      rollback_strategy: optional(STRING, 'How to undo the work if the loop fails.'),
      iteration_timeout: optional(DURATION, 'How long one round may take; agents assume `1h`.'),
    },
  }),
  objectType('loop-state', {
    doc: 'How far a running loop has come, so that it can resume after a break.',
    idRule: 'optional',
    homes: ['state.alp'],
    fields: {
      iteration: optional(NUMBER, 'The round that is under way.'),
      max_iterations: optional(NUMBER, 'The most rounds that the loop may try.'),
      status: optional(STRING, 'How the loop is doing, as a word such as `running`.'),
      started: optional(DATE_TIME, 'When the first round began.'),
      last_checkpoint: optional(STRING, 'The checkpoint to resume from.'),
      history: optional(LIST, 'What came of each round so far.'),
    },
  }),
  objectType('timeline', {
    doc: 'Starts a task on a schedule: again and again with `cron`, or once with `at`.',
    fields: {
      task: required(ref('task'), 'The task to start.'),
      cron: optional(STRING, 'When to repeat, in UTC: minute, hour, day of month, month, day of week.'),
      at: optional(DATE_TIME, 'The one moment to start it, in place of `cron`.'),
      agent: optional(ref('agent'), "The agent that runs it, when not the task's owner."),
      enabled: optional(BOOLEAN, '`false` pauses the schedule without deleting it.'),
    },
  }),
];
