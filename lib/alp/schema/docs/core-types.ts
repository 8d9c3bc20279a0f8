import { UNCHECKED_TYPES } from '../unchecked-types';
import { AGENT_DOCS } from './agent-types';
import { CHECK_DOCS } from './check-types';
import { EXTENSION_DOCS } from './extension-types';
import { FLOW_DOCS } from './flow-types';
import { GOVERNANCE_DOCS } from './governance-types';
import { KNOWLEDGE_DOCS } from './knowledge-types';
import { PROJECT_DOCS } from './project-types';
import { STANDARD_DOCS } from './standard-types';
import type { TypeDocs } from './types';
import { WORK_DOCS } from './work-types';

const UNCHECKED = {
  doc: 'A type of the reference implementation with no published fields: it needs an id, and nothing else is checked.',
};

export const CORE_DOCS: TypeDocs = {
  ...AGENT_DOCS,
  ...CHECK_DOCS,
  ...EXTENSION_DOCS,
  ...FLOW_DOCS,
  ...GOVERNANCE_DOCS,
  ...KNOWLEDGE_DOCS,
  ...PROJECT_DOCS,
  ...STANDARD_DOCS,
  ...WORK_DOCS,
  ...Object.fromEntries(UNCHECKED_TYPES.map(({ name }) => [name, UNCHECKED])),
};
