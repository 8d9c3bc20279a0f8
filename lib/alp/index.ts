// What the page and the reference need of ALP's engine. The rest of lib imports its files directly.

export { FUNCTIONS, formatSignature } from './alpel/library';
export { CONTEXT_SCOPES } from './engines/context';
export type { Requirement } from './engines/contract';
export type { PolicyDecision } from './engines/policy/decision';
export { BUILT_IN_NAMES } from './evaluation/scope';
export type { AnalyzeInput, Mutability } from './input';
export { blockShape, keyShape } from './objects/shape';
export { AGENT_TYPES } from './schema/agent-types';
export { CHECK_TYPES } from './schema/check-types';
export { COMMON_FIELDS, CORE_TYPES } from './schema/core-types';
export { DIRECTIVE_PLACES, DIRECTIVES } from './schema/directives';
export { EXTENSION_TYPES } from './schema/extension-types';
export { STANDARD_FILES } from './schema/files';
export { FLOW_TYPES } from './schema/flow-types';
export { GOVERNANCE_TYPES } from './schema/governance-types';
export { KNOWLEDGE_TYPES } from './schema/knowledge-types';
export { PROJECT_TYPES } from './schema/project-types';
export { describeType } from './schema/property-types';
export { STANDARD_TYPES } from './schema/standard-types';
export { STATUS_MARKERS } from './schema/statuses';
export type { Field, ObjectType, ValueType } from './schema/types';
export { UNCHECKED_TYPES } from './schema/unchecked-types';
export { WORK_TYPES } from './schema/work-types';
