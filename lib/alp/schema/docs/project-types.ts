import { PRIORITY } from './enums';
import { PROJECT_STATES } from './states';
import type { Docs, TypeDocs } from './types';

const MEMBER = {
  path: "The member's folder, relative to the workspace root.",
  url: 'The Git address of a member that lives in another repository.',
  glob: 'A pattern for several member folders, which keep their own ids.',
  branch: 'The branch to follow; only with `url`.',
  commit: 'The commit to stay on; only with `url`.',
  id: 'What `-> project::id` calls this member; needed with `path` and `url`.',
  description: 'What this member is for.',
};

const LINKED_WORKSPACE = {
  path: "The other workspace's folder, relative to this one's root.",
  url: "The other workspace's Git address.",
  id: 'What `-> workspace::project::id` calls it.',
};

const STATE_CHANGE: Docs = {
  from: ['The state that was left, which is where the step before ended.', PROJECT_STATES],
  to: ['The state that was entered.', PROJECT_STATES],
  timestamp: 'When the move was made.',
  reason: 'Why the move was made.',
};

export const PROJECT_DOCS: TypeDocs = {
  project: {
    doc: 'The root of an `.alp/` folder: what is being built, and how far along it is.',
    fields: {
      name: 'What people call the project.',
      version: "The product's own version, such as `1.2.0`; `!alp-version` gives the format's.",
      state: ['The phase that the project is in.', PROJECT_STATES],
      workspace: 'The workspace that lists this project.',
      language: 'The language that most of the code is in.',
      framework: 'The framework that the code is built on.',
      repository: 'Where the source is kept, as a URL.',
      goals: 'What the project is for, in words or as references to goals.',
      features: 'The features that make up the product.',
      agents: 'The agents that work on it.',
      constraints: 'The limits that all of its work must respect.',
      rules: 'The standards that all of its code must meet.',
    },
  },
  workspace: {
    doc: 'Joins several projects, so that they can refer to each other and share agents and rules.',
    fields: {
      name: 'What people call the workspace.',
      projects: ['The members, each found by exactly one of `path`, `url` and `glob`.', MEMBER],
      workspaces: ['Other workspaces that references may reach into.', LINKED_WORKSPACE],
      shared_agents: 'Agents of the workspace that members may give work to.',
      shared_rules: 'Rules that hold in every member.',
      shared_constraints: 'Constraints that hold in every member.',
      shared_memory: 'Memory that every member can read.',
    },
  },
  repo: {
    doc: 'Names another repository, so that `-> repo::id` can reach its objects.',
    fields: {
      src: 'Its folder or Git address; absent or `.` means this one.',
      commit: 'The commit to stay on, so that everyone sees the same objects.',
      branch: 'The branch to follow when no commit is given.',
    },
  },
  goal: {
    doc: 'An outcome that the project aims at, with a way to tell when it is reached.',
    fields: {
      name: 'The outcome in a few words.',
      description: 'How things stand once the goal is reached.',
      success_criteria: 'Statements that can be measured, all true once it is reached.',
      priority: ['How much it matters next to the other goals.', PRIORITY],
      deadline: 'The day by which it should be reached.',
      progress: 'How much is done, from 0 to 100.',
      features: 'The features that bring it closer.',
      status: 'Where it stands, as a marker such as `[~]`.',
    },
  },
  state: {
    doc: 'Where the project stands and how it got there, so that an agent can resume.',
    fields: {
      current: ['The state that the project is in now.', PROJECT_STATES],
      previous: ['The state just before, from which `current` must be a legal move.', PROJECT_STATES],
      checkpoint: 'The name of the latest point that work can resume from.',
      checkpoint_timestamp: 'When that checkpoint was saved.',
      history: ['Every move so far, oldest first, each starting where the last ended.', STATE_CHANGE],
    },
  },
};
