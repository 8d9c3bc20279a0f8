import type { TypeDocs } from './types';

const ROLE = {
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
};

const PERMISSION = {
  read: 'May look at the source and the `.alp` files.',
  write: 'May add and change source files.',
  execute: 'May run commands, such as tests and builds.',
  delete: 'May remove files.',
  deploy: 'May release to an environment.',
  approve: 'May sign off reviews and decisions.',
  admin: 'May do anything, and change any `.alp` file.',
};

const LIMITS = {
  max_concurrent_tasks: 'The most tasks that it may have open at once.',
  max_files_per_task: 'The most files that it may touch for one task.',
  max_lines_per_file: 'The longest that it may let a file grow.',
  max_iterations: 'The most rounds that it may spend in a loop.',
  timeout_per_task: 'The longest that it may spend on one task.',
  requires_review: 'Whether its work needs a review before it counts as done.',
  allowed_directories: 'The folders that it may work in.',
  blocked_directories: 'The folders that it must stay out of.',
};

export const AGENT_DOCS: TypeDocs = {
  agent: {
    doc: 'A worker, usually an AI model, with a role and a statement of what it may do.',
    fields: {
      name: 'What people call the agent.',
      role: ['The kind of work that it is given.', ROLE],
      responsibilities: 'What it answers for, in words.',
      permissions: ['The kinds of action that it may take.', PERMISSION],
      tools: 'The programs and services that it can use.',
      goals: 'What it is aiming at for now.',
      model: 'The AI model behind it.',
      workspace_access: 'For an agent of a workspace: the members that may use it, or `all`.',
      limits: ['Bounds on how much it may do, and where.', LIMITS],
    },
  },
  'agent-state': {
    doc: 'What one agent is doing now, so that its next run can carry on.',
    fields: {
      agent: 'The agent that this describes.',
      status: 'How the agent is doing, as a word such as `active`.',
      current_tasks: 'The tasks that it has open.',
      completed_tasks: 'The tasks that it has finished.',
      session_started: 'When its present run began.',
      last_checkpoint: 'The checkpoint to resume from.',
    },
  },
  'agent-override': {
    doc: "Tightens the limits of a workspace's agent inside one member project.",
    fields: {
      agent: 'The shared agent to restrict.',
      restricted_directories: 'Folders of this project that it must stay out of.',
      ...LIMITS,
    },
  },
  swarm: {
    doc: 'Connects agents on several machines to one coordinator, which hands out the tasks.',
    fields: {
      coordinator: "The coordinator's URL.",
      token: 'The secret that the coordinator asks for; keep the real one out of the file.',
      node_id: 'What the others call this machine.',
      heartbeat_seconds: 'The seconds between signs of life.',
      pull_state: "Whether to fetch everyone's progress before claiming a task.",
      peers: 'The URLs of other coordinators.',
    },
  },
  swarm_marketplace: {
    doc: 'Offers a skill of one agent to the others, at a price.',
    fields: {
      provider_agent: 'The agent that has the skill.',
      skill_name: 'What others ask for.',
      category: 'The heading that it is listed under, such as `analysis`.',
      cost_per_call: 'The price of one use, in US dollars.',
      rating: 'How well it has served, out of 5.',
    },
  },
};
