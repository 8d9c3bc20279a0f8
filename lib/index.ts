// The public API. Whatever is not listed here may change freely.

export type { Edition, MemoryType, RecordKind } from './aegis/schema';
export type { AegisSummary, RecordSummary } from './aegis/summary';
export { type FormatResult, format, tryFormat } from './alp/format/format';
export type { AnalyzeInput, FileInfo, Mutability } from './alp/input';
export { type ParseResult, parse } from './alp/syntax/parse';
export type { Block, Directive, Document, Property, Scalar, SyntaxNode, Value } from './alp/syntax/tree';
export type { Analysis } from './analysis';
export { analyze } from './analysis/analyze';
export type { Code } from './core/diagnostics/catalogue';
export type { Diagnostic, Fix, RelatedPlace } from './core/diagnostics/diagnostic';
export type { Category, Profile, Severity } from './core/diagnostics/severity';
export type { Json, JsonObject } from './core/json';
export type { Files } from './core/paths';
export type { Edit, TextEdit } from './core/text/edits';
export type { Location, Position, Range, Span } from './core/text/span';
export { decodeLink, encodeLink, LinkError, type LinkFault, type LinkState } from './share';
