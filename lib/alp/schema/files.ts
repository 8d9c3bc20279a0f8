import type { Mutability } from '../input';

export interface StandardFile {
  /** The path under `.alp/`. A folder ends in `/`. */
  path: string;
  role: string;
  /** Empty where the specification does not say. */
  mutability: Mutability[];
  /** Files load by step, and alphabetically within one. */
  step: number;
}

/** The load step of any file that is not a standard one. */
export const OTHER_FILES_STEP = 10;

const RARE: Mutability[] = ['rarely-changed'];
const LOG: Mutability[] = ['agent-modified', 'append-only'];

export const STANDARD_FILES: readonly StandardFile[] = [
  { step: 0, path: 'workspace.alp', role: 'The workspace and its members', mutability: [] },
  { step: 1, path: 'project.alp', role: 'The project itself', mutability: RARE },
  { step: 2, path: 'agents.alp', role: 'Who does the work', mutability: RARE },
  { step: 3, path: 'rules.alp', role: 'Standards for the code', mutability: RARE },
  { step: 4, path: 'constraints.alp', role: 'Limits to stay within', mutability: RARE },
  { step: 5, path: 'goals.alp', role: 'Outcomes to aim at', mutability: [] },
  { step: 6, path: 'resources.alp', role: 'Outside services and stores', mutability: RARE },
  { step: 7, path: 'workflows.alp', role: 'Procedures, step by step', mutability: RARE },
  { step: 8, path: 'features/', role: 'A feature and its tasks', mutability: ['agent-modified'] },
  { step: 9, path: 'contexts/', role: 'Briefings for tasks', mutability: [] },
  { step: OTHER_FILES_STEP, path: 'architecture.alp', role: 'How the system is designed', mutability: [] },
  { step: OTHER_FILES_STEP, path: 'plugins/', role: 'Custom block types', mutability: [] },
  { step: 11, path: 'decisions.alp', role: 'Choices and their reasons', mutability: LOG },
  { step: 12, path: 'memory.alp', role: 'What agents have learned', mutability: LOG },
  { step: 13, path: 'state.alp', role: 'Where the work stands', mutability: ['agent-modified'] },
  { step: 14, path: 'events.alp', role: 'The log of what happened', mutability: LOG },
];
