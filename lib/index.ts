// The public API. Whatever is not listed here may change freely.

export type { Edition, MemoryType, RecordKind } from './aegis/schema';
export type { AegisSummary, RecordSummary } from './aegis/summary';
export type { AnalyzeInput, FileInfo, Mutability } from './alp/analysis';
export { type FormatResult, format, tryFormat } from './alp/syntax/format';
export { type ParseResult, parse } from './alp/syntax/parse';
export type { Block, Directive, Document, Property, Scalar, SyntaxNode, Value } from './alp/syntax/tree';
export type { Code } from './core/catalogue';
export type { Category, Diagnostic, Fix, Profile, RelatedPlace, Severity } from './core/diagnostics';
export type { Edit, TextEdit } from './core/edits';
export type { Json, JsonObject } from './core/json';
export type { Files } from './core/paths';
export type { Location, Position, Range, Span } from './core/span';
export { analyze } from './service/analyzer';
export type { Analysis } from './service/joined-analyzer';
export { decodeLink, encodeLink, LinkError, type LinkFault, type LinkState } from './share/link';
