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
  path: optional(STRING, "The member's folder, relative to the workspace root."),
  url: optional(STRING, 'The Git address of a member that lives in another repository.'),
  glob: optional(STRING, 'A pattern for several member folders, which keep their own ids.'),
  branch: optional(STRING, 'The branch to follow; only with `url`.'),
  commit: optional(STRING, 'The commit to stay on; only with `url`.'),
  id: optional(STRING, 'What `-> project::id` calls this member; needed with `path` and `url`.'),
  description: optional(STRING, 'What this member is for.'),
});

const LINKED_WORKSPACE = mapOf({
  path: optional(STRING, "The other workspace's folder, relative to this one's root."),
  url: optional(STRING, "The other workspace's Git address."),
  id: optional(STRING, 'What `-> workspace::project::id` calls it.'),
});

const STATE_CHANGE = mapOf({
  from: optional(PROJECT_STATES, 'The state that was left, which is where the step before ended.'),
  to: optional(PROJECT_STATES, 'The state that was entered.'),
  timestamp: optional(DATE_TIME, 'When the move was made.'),
  reason: optional(STRING, 'Why the move was made.'),
});

export const PROJECT_TYPES = [
  objectType('project', {
    doc: 'The root of an `.alp/` folder: what is being built, and how far along it is.',
    homes: ['project.alp'],
    nests: ['goal', 'constraint', 'rule'],
    fields: {
      name: required(STRING, 'What people call the project.'),
      version: required(
        STRING,
        "The product's own version, such as `1.2.0`; `!alp-version` gives the format's.",
      ),
      state: required({ ...PROJECT_STATES, tolerates: 'active' }, 'The phase that the project is in.'),
      workspace: optional(ref(), 'The workspace that lists this project.'),
      language: optional(STRING, 'The language that most of the code is in.'),
      framework: optional(STRING, 'The framework that the code is built on.'),
      repository: optional(STRING, 'Where the source is kept, as a URL.'),
      goals: optional(LIST, 'What the project is for, in words or as references to goals.'),
      features: optional(refs('feature'), 'The features that make up the product.'),
      agents: optional(refs('agent'), 'The agents that work on it.'),
      constraints: optional(refs('constraint'), 'The limits that all of its work must respect.'),
      rules: optional(refs('rule'), 'The standards that all of its code must meet.'),
    },
  }),
  objectType('workspace', {
    doc: 'Joins several projects, so that they can refer to each other and share agents and rules.',
    homes: ['workspace.alp'],
    fields: {
      name: required(STRING, 'What people call the workspace.'),
      projects: required(
        listOf({ ...MEMBER, orText: STRING }),
        'The members, each found by exactly one of `path`, `url` and `glob`.',
      ),
      workspaces: optional(listOf(LINKED_WORKSPACE), 'Other workspaces that references may reach into.'),
      shared_agents: optional(refs(), 'Agents of the workspace that members may give work to.'),
      shared_rules: optional(refs(), 'Rules that hold in every member.'),
      shared_constraints: optional(refs(), 'Constraints that hold in every member.'),
      shared_memory: optional(refs(), 'Memory that every member can read.'),
    },
  }),
  objectType('repo', {
    doc: 'Names another repository, so that `-> repo::id` can reach its objects.',
    fields: {
      src: optional(STRING, 'Its folder or Git address; absent or `.` means this one.'),
      commit: optional(STRING, 'The commit to stay on, so that everyone sees the same objects.'),
      branch: optional(STRING, 'The branch to follow when no commit is given.'),
    },
  }),
  objectType('goal', {
    doc: 'An outcome that the project aims at, with a way to tell when it is reached.',
    homes: ['goals.alp'],
    fields: {
      name: required(STRING, 'The outcome in a few words.'),
      description: required(STRING, 'How things stand once the goal is reached.'),
      success_criteria: required(LIST, 'Statements that can be measured, all true once it is reached.'),
      priority: required(PRIORITY, 'How much it matters next to the other goals.'),
      deadline: optional(DATE, 'The day by which it should be reached.'),
      progress: optional(PERCENT, 'How much is done, from 0 to 100.'),
      features: optional(refs('feature'), 'The features that bring it closer.'),
      status: optional(STATUS, 'Where it stands, as a marker such as `[~]`.'),
    },
  }),
  objectType('state', {
    doc: 'Where the project stands and how it got there, so that an agent can resume.',
    homes: ['state.alp'],
    fields: {
      current: required(PROJECT_STATES, 'The state that the project is in now.'),
      previous: optional(PROJECT_STATES, 'The state just before, from which `current` must be a legal move.'),
      checkpoint: optional(STRING, 'The name of the latest point that work can resume from.'),
      checkpoint_timestamp: optional(DATE_TIME, 'When that checkpoint was saved.'),
      history: optional(
        listOf(STATE_CHANGE),
        'Every move so far, oldest first, each starting where the last ended.',
      ),
    },
  }),
];
