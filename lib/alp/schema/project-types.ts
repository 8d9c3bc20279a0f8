import {
  DATE,
  DATE_TIME,
  LIST,
  listOf,
  mapOf,
  optional,
  PERCENT,
  ref,
  refs,
  required,
  STATUS,
  STRING,
} from './builders';
import { PRIORITY } from './enums';
import { objectType } from './object-type';
import { PROJECT_STATES } from './states';

const MEMBER = mapOf({
  path: optional(STRING),
  url: optional(STRING),
  glob: optional(STRING),
  branch: optional(STRING),
  commit: optional(STRING),
  id: optional(STRING),
  description: optional(STRING),
});

const LINKED_WORKSPACE = mapOf({
  path: optional(STRING),
  url: optional(STRING),
  id: optional(STRING),
});

const STATE_CHANGE = mapOf({
  from: optional(PROJECT_STATES),
  to: optional(PROJECT_STATES),
  timestamp: optional(DATE_TIME),
  reason: optional(STRING),
});

export const PROJECT_TYPES = [
  objectType('project', {
    homes: ['project.alp'],
    nests: ['goal', 'constraint', 'rule'],
    fields: {
      name: required(STRING),
      version: required(STRING),
      state: required({ ...PROJECT_STATES, tolerates: 'active' }),
      workspace: optional(ref()),
      language: optional(STRING),
      framework: optional(STRING),
      repository: optional(STRING),
      goals: optional(LIST),
      features: optional(refs('feature')),
      agents: optional(refs('agent')),
      constraints: optional(refs('constraint')),
      rules: optional(refs('rule')),
    },
  }),
  objectType('workspace', {
    homes: ['workspace.alp'],
    fields: {
      name: required(STRING),
      projects: required(listOf({ ...MEMBER, orText: STRING })),
      workspaces: optional(listOf(LINKED_WORKSPACE)),
      shared_agents: optional(refs()),
      shared_rules: optional(refs()),
      shared_constraints: optional(refs()),
      shared_memory: optional(refs()),
    },
  }),
  objectType('repo', {
    fields: {
      src: optional(STRING),
      commit: optional(STRING),
      branch: optional(STRING),
    },
  }),
  objectType('goal', {
    homes: ['goals.alp'],
    fields: {
      name: required(STRING),
      description: required(STRING),
      success_criteria: required(LIST),
      priority: required(PRIORITY),
      deadline: optional(DATE),
      progress: optional(PERCENT),
      features: optional(refs('feature')),
      status: optional(STATUS),
    },
  }),
  objectType('state', {
    homes: ['state.alp'],
    fields: {
      current: required(PROJECT_STATES),
      previous: optional(PROJECT_STATES),
      checkpoint: optional(STRING),
      checkpoint_timestamp: optional(DATE_TIME),
      history: optional(listOf(STATE_CHANGE)),
    },
  }),
];
