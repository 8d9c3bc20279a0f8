import { FAIL_STRATEGY } from './enums';
import type { Docs, TypeDocs } from './types';

const STEP = {
  name: 'What the step does; other steps point at it by this name.',
  task: 'The task that the step carries out.',
  agent: 'The agent that takes the step.',
  condition: 'An expression; when it is false, the step is skipped.',
  parallel_group: 'Steps that give the same group name run side by side.',
  wait_for: 'The parallel group that must finish before this step starts.',
  on_success: 'The step or action that follows a success.',
  on_failure: 'The step or action that follows a failure.',
  on_skip: 'What to do when `condition` is false.',
};

const BACKOFF = {
  fixed: 'Every wait is `delay` long.',
  linear: 'Each wait is one `delay` longer than the last.',
  exponential: 'Each wait is twice the last.',
};

const RETRY_STRATEGY: Docs = {
  max_retries: 'How many more tries a failed step gets.',
  delay: 'The wait before the first retry.',
  backoff: ['How the wait grows from one retry to the next.', BACKOFF],
  max_delay: 'The longest that a wait may grow.',
};

export const FLOW_DOCS: TypeDocs = {
  workflow: {
    doc: 'A procedure: steps that agents take in order, and what to do when one fails.',
    fields: {
      name: 'What people call the procedure.',
      goal: 'What a successful run achieves.',
      steps: ['The steps in order, each a line of text or a map.', STEP],
      inputs: 'What must be at hand before a run.',
      outputs: 'What a run leaves behind.',
      agents: 'The agents that take part.',
      dependencies: 'The workflows that must run before this one.',
      fail_strategy: ['What happens when a step fails.', FAIL_STRATEGY],
      retry_strategy: ['How often and how soon a failed step is tried again.', RETRY_STRATEGY],
      completion_rules: 'What must be true for a run to count as finished.',
      trigger: 'What starts a run, such as `manual`.',
      owner: 'The agent that answers for the whole run.',
      tasks: 'The tasks that a run covers.',
    },
  },
  loop: {
    doc: 'Has an agent repeat a task or workflow, improving it each round, until it is good enough.',
    fields: {
      completion_conditions: 'What must be true for the loop to end in success.',
      failure_conditions: 'What ends the loop in failure.',
      max_iterations: 'The most rounds to try; agents assume 10.',
      checkpoint_per_iteration: 'Whether to save a point to resume from after each round.',
      rollback_strategy: 'How to undo the work if the loop fails.',
      iteration_timeout: 'How long one round may take; agents assume `1h`.',
    },
  },
  'loop-state': {
    doc: 'How far a running loop has come, so that it can resume after a break.',
    fields: {
      iteration: 'The round that is under way.',
      max_iterations: 'The most rounds that the loop may try.',
      status: 'How the loop is doing, as a word such as `running`.',
      started: 'When the first round began.',
      last_checkpoint: 'The checkpoint to resume from.',
      history: 'What came of each round so far.',
    },
  },
  timeline: {
    doc: 'Starts a task on a schedule: again and again with `cron`, or once with `at`.',
    fields: {
      task: 'The task to start.',
      cron: 'When to repeat, in UTC: minute, hour, day of month, month, day of week.',
      at: 'The one moment to start it, in place of `cron`.',
      agent: "The agent that runs it, when not the task's owner.",
      enabled: '`false` pauses the schedule without deleting it.',
    },
  },
};
