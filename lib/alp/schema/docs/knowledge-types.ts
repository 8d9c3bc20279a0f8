import type { TypeDocs } from './types';

const MEMORY_TYPE = {
  project: 'A fact about the project as a whole.',
  architecture: 'How the system is put together.',
  feature: 'A fact about one feature.',
  task: 'A note from the work on one task.',
  decision: 'Why a choice went the way it did.',
  error: 'A trap, and the way round it.',
  agent: 'A habit or preference of one agent.',
  knowledge: 'A technical fact that holds outside this project too.',
  conversation: 'Something worth keeping from an exchange with a person or an agent.',
  context: 'Background that a task needs.',
};

const IMPORTANCE = {
  critical: 'In the context of every task, whatever its scope.',
  high: 'Among the first to load, and the last to prune.',
  medium: 'Ordinary; an entry with no importance counts as this.',
  low: 'The first to go when memory is pruned.',
};

const DECISION_STATUS = {
  proposed: 'Put forward, and not yet agreed.',
  accepted: 'Agreed, and in force.',
  rejected: 'Turned down; kept so that it is not proposed again.',
  superseded: 'Replaced by a later decision.',
};

const EVENT_TYPE = {
  state_change: 'The project or a feature moved to another state.',
  task_complete: 'A task was finished.',
  error: 'Something went wrong.',
  decision: 'A choice was made.',
  checkpoint: 'A point to resume from was saved.',
  deployment: 'Something was released to an environment.',
  milestone: 'A notable point in the plan was reached.',
  verification: 'Checks were run.',
};

const RESOURCE_TYPE = {
  file: 'A file or a folder.',
  api: 'An interface that the code calls.',
  database: 'A store that the code queries.',
  service: 'A running system that the project relies on.',
  config: 'A set of settings.',
  secret: 'A key or a password: say where it is kept, never what it is.',
  cdn: 'A network that serves static files.',
  storage: 'A place for uploads and other large data.',
};

const ENVIRONMENT = {
  development: 'Where the code is written.',
  staging: 'Where releases are rehearsed.',
  production: 'Where real users are.',
  all: 'Every environment.',
};

export const KNOWLEDGE_DOCS: TypeDocs = {
  memory: {
    doc: 'One thing that an agent learned, kept for the agents that come after.',
    fields: {
      type: ['What kind of knowledge it is.', MEMORY_TYPE],
      key: 'What it is looked up by; of entries with one key, the narrowest scope wins.',
      value: 'The knowledge itself.',
      scope: 'The task or feature that it is about; without one it holds everywhere.',
      ttl: 'How long after `created` it stays true, such as `30d`; without one it never expires.',
      importance: ['How much it matters that an agent sees it.', IMPORTANCE],
      source: 'Who or what found it out.',
    },
  },
  decision: {
    doc: 'A choice with its reasons, so that nobody has to make it twice.',
    fields: {
      title: 'The choice, in one line.',
      reason: 'Why it went this way.',
      alternatives: 'The options that lost.',
      tradeoffs: 'What the choice costs.',
      outcome: 'How it turned out.',
      decided_by: 'The agent that chose.',
      scope: 'The feature or task that it bears on.',
      status: ['Whether it is in force.', DECISION_STATUS],
    },
  },
  context: {
    doc: 'The briefing for one task: what an agent should read before it starts.',
    fields: {
      task: 'The task that it prepares for.',
      relevant_files: 'The files and folders to read first.',
      architecture: 'How the task fits into the system.',
      dependencies: 'Related objects to know about; these add no edge to the graph.',
      rules: 'The rules that matter most here.',
      business_logic: 'Facts of the domain that the code must honour.',
      decisions: 'Earlier choices that the task must respect.',
      knowledge: 'The memory entries to load.',
    },
  },
  event: {
    doc: "One entry in the project's log; entries are added and never rewritten.",
    fields: {
      type: ['What kind of thing happened.', EVENT_TYPE],
      timestamp: 'When it happened.',
      payload: 'The details, in any form.',
      source: 'The agent or object that caused it.',
      related_to: 'The object that it happened to.',
    },
  },
  resource: {
    doc: 'Something outside the code that the project relies on, such as a database or an API.',
    fields: {
      type: ['What kind of thing it is.', RESOURCE_TYPE],
      name: 'What people call it.',
      path: 'How to reach it: a path, a URL or a connection string.',
      environment: ['Where it is used.', ENVIRONMENT],
    },
  },
};
