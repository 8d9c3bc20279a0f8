import { conventionalFiles } from './conventional-files';
import { harmlessFixes } from './harmless-fixes';
import { oneRootObject } from './one-root-object';
import type { Rule } from './rule';
import { sharedAgentAccess } from './shared-agent-access';
import { usableTypeDefinitions } from './usable-type-definitions';
import { WORK_RULES } from './work-rules';

/** They run once references are resolved. Of two findings at one place, the earlier rule's comes first. */
export const RULES: readonly Rule[] = [
  oneRootObject,
  usableTypeDefinitions,
  sharedAgentAccess,
  ...WORK_RULES,
  conventionalFiles,
  harmlessFixes,
];
