import { AGENT_TYPES } from './agent-types';
import { CHECK_TYPES } from './check-types';
import { EXTENSION_TYPES } from './extension-types';
import { FLOW_TYPES } from './flow-types';
import { GOVERNANCE_TYPES } from './governance-types';
import { KNOWLEDGE_TYPES } from './knowledge-types';
import { PROJECT_TYPES } from './project-types';
import { STANDARD_TYPES } from './standard-types';
import type { ObjectTypes } from './types';
import { UNCHECKED_TYPES } from './unchecked-types';
import { WORK_TYPES } from './work-types';

export { COMMON_FIELDS } from './object-type';

/** Every block type that needs no `@type`, by name, with related types next to each other. */
export const CORE_TYPES: ObjectTypes = new Map(
  [
    ...PROJECT_TYPES,
    ...WORK_TYPES,
    ...CHECK_TYPES,
    ...FLOW_TYPES,
    ...AGENT_TYPES,
    ...KNOWLEDGE_TYPES,
    ...STANDARD_TYPES,
    ...GOVERNANCE_TYPES,
    ...EXTENSION_TYPES,
    ...UNCHECKED_TYPES,
  ].map((type) => [type.name, type]),
);
