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
  name: optional(STRING),
  task: optional(ref('task')),
  agent: optional(ref('agent')),
  condition: optional(EXPRESSION),
  parallel_group: optional(STRING),
  wait_for: optional(STRING),
  on_success: optional(STRING),
  on_failure: optional(STRING),
  on_skip: optional(STRING),
});

const BACKOFF = oneOf('fixed', 'linear', 'exponential');

const RETRY_STRATEGY = mapOf({
  max_retries: optional(NUMBER),
  delay: optional(DURATION),
  backoff: optional(BACKOFF),
  max_delay: optional(DURATION),
});

export const FLOW_TYPES = [
  objectType('workflow', {
    homes: ['workflows.alp'],
    nests: ['task', 'verification', 'loop'],
    fields: {
      name: required(STRING),
      goal: required(STRING),
      steps: required(listOf({ ...STEP, orText: STRING })),
      inputs: optional(LIST),
      outputs: optional(LIST),
      agents: optional(refs('agent')),
      dependencies: optional(refs()),
      fail_strategy: optional(FAIL_STRATEGY),
      retry_strategy: optional(RETRY_STRATEGY),
      completion_rules: optional(LIST),
      trigger: optional(STRING),
      owner: optional(ref('agent')),
      tasks: optional(refs('task')),
    },
  }),
  objectType('loop', {
    idRule: 'optional',
    nestedOnly: true,
    fields: {
      completion_conditions: required(LIST),
      failure_conditions: optional(LIST),
      max_iterations: optional(NUMBER),
      checkpoint_per_iteration: optional(BOOLEAN),
      rollback_strategy: optional(STRING),
      iteration_timeout: optional(DURATION),
    },
  }),
  objectType('loop-state', {
    idRule: 'optional',
    homes: ['state.alp'],
    fields: {
      iteration: optional(NUMBER),
      max_iterations: optional(NUMBER),
      status: optional(STRING),
      started: optional(DATE_TIME),
      last_checkpoint: optional(STRING),
      history: optional(LIST),
    },
  }),
  objectType('timeline', {
    fields: {
      task: required(ref('task')),
      cron: optional(STRING),
      at: optional(DATE_TIME),
      agent: optional(ref('agent')),
      enabled: optional(BOOLEAN),
    },
  }),
];
