// The public API. Whatever is not listed here may change freely.

export type { Edition, MemoryType, RecordKind } from './aegis/kinds';
export type { AegisSummary, RecordSummary } from './aegis/summary';
export { type FormatResult, format, tryFormat } from './alp/format/format';
export type { AnalyzeInput, FileInfo, Mutability } from './alp/input';
export { SimulationError, type SimulationFault } from './alp/simulation/error';
export type { Failures } from './alp/simulation/failures';
export type {
  AgentLoad,
  CheckResult,
  HoldUp,
  ProjectSummary,
  Simulation,
  SimulationEvent,
  TaskSummary,
  VerificationReport,
} from './alp/simulation/result';
export { type ParseResult, parse } from './alp/syntax/parse';
export type { Block, Directive, Document, Property, Scalar, SyntaxNode, Value } from './alp/syntax/tree';
export type { Analysis } from './analysis';
export { analyze, type SimulateInput, simulate } from './analysis/analyze';
export type {
  Category,
  Code,
  Diagnostic,
  Edit,
  Files,
  Fix,
  Json,
  JsonObject,
  Location,
  Position,
  Profile,
  Range,
  RelatedPlace,
  Severity,
  Span,
  TextEdit,
} from './core';
export {
  decodeLink,
  encodeLink,
  type Inputs,
  LinkError,
  type LinkFault,
  type LinkState,
  type Observed,
} from './share';
