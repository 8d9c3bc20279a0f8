import {
  BOOLEAN,
  DATE_TIME,
  DURATION,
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
import { objectType } from './object-type';

const ROLE = oneOf(
  'planner',
  'architect',
  'frontend',
  'backend',
  'database',
  'security',
  'qa',
  'reviewer',
  'devops',
  'documentation',
  'fullstack',
  'custom',
);

const PERMISSION = oneOf('read', 'write', 'execute', 'delete', 'deploy', 'approve', 'admin');

const LIMITS = {
  max_concurrent_tasks: optional(NUMBER),
  max_files_per_task: optional(NUMBER),
  max_lines_per_file: optional(NUMBER),
  max_iterations: optional(NUMBER),
  timeout_per_task: optional(DURATION),
  requires_review: optional(BOOLEAN),
  allowed_directories: optional(LIST),
  blocked_directories: optional(LIST),
};

export const AGENT_TYPES = [
  objectType('agent', {
    homes: ['agents.alp'],
    fields: {
      name: required(STRING),
      role: required({ ...ROLE, tolerates: 'quoted-text' }),
      responsibilities: required(LIST),
      permissions: required(listOf(PERMISSION)),
      tools: optional(LIST),
      goals: optional(LIST),
      model: optional(STRING),
      workspace_access: optional({ ...LIST, single: 'all' }),
      limits: optional(mapOf(LIMITS)),
    },
  }),
  objectType('agent-state', {
    idRule: 'optional',
    homes: ['state.alp'],
    fields: {
      agent: required(ref('agent')),
      status: optional(STRING),
      current_tasks: optional(refs('task')),
      completed_tasks: optional(refs('task')),
      session_started: optional(DATE_TIME),
      last_checkpoint: optional(STRING),
    },
  }),
  objectType('agent-override', {
    idRule: 'optional',
    homes: ['agents.alp'],
    fields: {
      agent: required(ref('agent')),
      restricted_directories: optional(LIST),
      ...LIMITS,
    },
  }),
  objectType('swarm', {
    fields: {
      coordinator: optional(STRING),
      token: optional(STRING),
      node_id: optional(STRING),
      heartbeat_seconds: optional(NUMBER),
      pull_state: optional(BOOLEAN),
      peers: optional(LIST),
    },
  }),
  objectType('swarm_marketplace', {
    fields: {
      provider_agent: required(ref('agent')),
      skill_name: required(STRING),
      category: required(STRING),
      cost_per_call: optional(NUMBER),
      rating: optional(NUMBER),
    },
  }),
];
