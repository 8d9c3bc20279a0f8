// What the page and the reference need of ALP's engine. The rest of lib imports its files directly.

export { FUNCTIONS, formatSignature } from './alpel/library';
export { CONTEXT_SCOPES } from './engines/context';
export type { Requirement } from './engines/contract';
export type { PolicyDecision } from './engines/policy/decision';
export { BUILT_IN_NAMES } from './evaluation/scope';
export type { AnalyzeInput, Mutability } from './input';
export { blockShape, keyShape } from './objects/shape';
export { CORE_TYPES, TYPE_GROUPS } from './schema/core-types';
export { DIRECTIVE_PLACES, DIRECTIVES } from './schema/directives';
export { getDoc, getMeanings } from './schema/docs/lookup';
export { STANDARD_FILES } from './schema/files';
export { COMMON_FIELDS } from './schema/object-type';
export { describeType } from './schema/property-types';
export { STATUS_MARKERS } from './schema/statuses';
export type { Field, ObjectType, ValueType } from './schema/types';
export { UNCHECKED_TYPES } from './schema/unchecked-types';
export { SimulationError } from './simulation/error';
export type { Failable, Failures } from './simulation/failures';
export {
  type HoldUp,
  type Lane,
  type Run,
  type SimulationEvent,
  STAGES,
  type TimeSpan,
} from './simulation/result';
export type { Runnable } from './simulation/runnables';
export type { RunChoice } from './simulation/simulate';
export { formatDuration } from './simulation/time';
