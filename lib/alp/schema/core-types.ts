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

/** The types that the specification describes, under their headings in the reference. */
export const TYPE_GROUPS = {
  'Projects and workspaces': PROJECT_TYPES,
  Work: WORK_TYPES,
  Checks: CHECK_TYPES,
  'Workflows and schedules': FLOW_TYPES,
  Agents: AGENT_TYPES,
  Knowledge: KNOWLEDGE_TYPES,
  Standards: STANDARD_TYPES,
  Governance: GOVERNANCE_TYPES,
  'Extending ALP': EXTENSION_TYPES,
};

/** Every block type that needs no `@type`, by name, with related types next to each other. */
export const CORE_TYPES: ObjectTypes = new Map(
  [...Object.values(TYPE_GROUPS).flat(), ...UNCHECKED_TYPES].map((type) => [type.name, type]),
);
