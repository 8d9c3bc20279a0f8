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

const ROLE = oneOf({
  planner: 'Turns wishes into features and tasks, and tracks them.',
  architect: 'Chooses the structure and the technology.',
  frontend: 'Builds what users see and touch.',
  backend: 'Builds the services behind the interface.',
  database: 'Looks after schemas, migrations and queries.',
  security: 'Hunts for vulnerabilities.',
  qa: 'Tests the work and verifies that it is done.',
  reviewer: "Judges others' code against the project's rules.",
  devops: 'Looks after builds, releases and infrastructure.',
  documentation: 'Writes the guides and references.',
  fullstack: 'Builds both the interface and the services.',
  custom: 'Any other role; describe it under `responsibilities`.',
});

const PERMISSION = oneOf({
  read: 'May look at the source and the `.alp` files.',
  write: 'May add and change source files.',
  execute: 'May run commands, such as tests and builds.',
  delete: 'May remove files.',
  deploy: 'May release to an environment.',
  approve: 'May sign off reviews and decisions.',
  admin: 'May do anything, and change any `.alp` file.',
});

const LIMITS = {
  max_concurrent_tasks: optional(NUMBER, 'The most tasks that it may have open at once.'),
  max_files_per_task: optional(NUMBER, 'The most files that it may touch for one task.'),
  max_lines_per_file: optional(NUMBER, 'The longest that it may let a file grow.'),
  max_iterations: optional(NUMBER, 'The most rounds that it may spend in a loop.'),
  timeout_per_task: optional(DURATION, 'The longest that it may spend on one task.'),
  requires_review: optional(BOOLEAN, 'Whether its work needs a review before it counts as done.'),
  allowed_directories: optional(LIST, 'The folders that it may work in.'),
  blocked_directories: optional(LIST, 'The folders that it must stay out of.'),
};

export const AGENT_TYPES = [
  objectType('agent', {
    doc: 'A worker, usually an AI model, with a role and a statement of what it may do.',
    homes: ['agents.alp'],
    fields: {
      name: required(STRING, 'What people call the agent.'),
      role: required({ ...ROLE, tolerates: 'quoted-text' }, 'The kind of work that it is given.'),
      responsibilities: required(LIST, 'What it answers for, in words.'),
      permissions: required(listOf(PERMISSION), 'The kinds of action that it may take.'),
      tools: optional(LIST, 'The programs and services that it can use.'),
      goals: optional(LIST, 'What it is aiming at for now.'),
      model: optional(STRING, 'The AI model behind it.'),
      workspace_access: optional(
        { ...LIST, single: 'all' },
        'For an agent of a workspace: the members that may use it, or `all`.',
      ),
      limits: optional(mapOf(LIMITS), 'Bounds on how much it may do, and where.'),
    },
  }),
  objectType('agent-state', {
    doc: 'What one agent is doing now, so that its next run can carry on.',
    idRule: 'optional',
    homes: ['state.alp'],
    fields: {
      agent: required(ref('agent'), 'The agent that this describes.'),
      status: optional(STRING, 'How the agent is doing, as a word such as `active`.'),
      current_tasks: optional(refs('task'), 'The tasks that it has open.'),
      completed_tasks: optional(refs('task'), 'The tasks that it has finished.'),
      session_started: optional(DATE_TIME, 'When its present run began.'),
      last_checkpoint: optional(STRING, 'The checkpoint to resume from.'),
    },
  }),
  objectType('agent-override', {
    doc: "Tightens the limits of a workspace's agent inside one member project.",
    idRule: 'optional',
    homes: ['agents.alp'],
    fields: {
      agent: required(ref('agent'), 'The shared agent to restrict.'),
      restricted_directories: optional(LIST, 'Folders of this project that it must stay out of.'),
      ...LIMITS,
    },
  }),
  objectType('swarm', {
    doc: 'Connects agents on several machines to one coordinator, which hands out the tasks.',
    fields: {
      coordinator: optional(STRING, "The coordinator's URL."),
      token: optional(STRING, 'The secret that the coordinator asks for; keep the real one out of the file.'),
      node_id: optional(STRING, 'What the others call this machine.'),
      heartbeat_seconds: optional(NUMBER, 'The seconds between signs of life.'),
      pull_state: optional(BOOLEAN, "Whether to fetch everyone's progress before claiming a task."),
      peers: optional(LIST, 'The URLs of other coordinators.'),
    },
  }),
  objectType('swarm_marketplace', {
    doc: 'Offers a skill of one agent to the others, at a price.',
    fields: {
      provider_agent: required(ref('agent'), 'The agent that has the skill.'),
      skill_name: required(STRING, 'What others ask for.'),
      category: required(STRING, 'The heading that it is listed under, such as `analysis`.'),
      cost_per_call: optional(NUMBER, 'The price of one use, in US dollars.'),
      rating: optional(NUMBER, 'How well it has served, out of 5.'),
    },
  }),
];
