import { FAIL_STRATEGY, PRIORITY } from './enums';
import type { Docs } from './types';

const AGENT_MODE = {
  autonomous: 'Agents act without asking.',
  supervised: 'Agents act, and a person approves the important steps.',
  manual: 'Agents act only when a person tells them to.',
};

const CONTEXT_SCOPE = {
  minimal: 'The task, its criteria, its checks and its direct dependencies.',
  normal: 'Also its feature, owner and `@context`, and the rules, decisions and memory in scope.',
  full: 'Also all memory, the related features and the whole graph.',
};

/** The values of the directives that take an enum. A directive's own sentence is in its table, since messages quote it. */
export const DIRECTIVE_VALUES: Readonly<Record<string, Docs>> = {
  'agent-mode': AGENT_MODE,
  'fail-strategy': FAIL_STRATEGY,
  'priority-override': PRIORITY,
  'context-scope': CONTEXT_SCOPE,
};
