// The basics that every other folder shares: text and edits, diagnostics, paths, globs and graphs.

export { Budget, PARTS, spend, TOO_MANY_PARTS, withinBudget } from './budget';
export { concat } from './concat';
export { detectBinaryFile } from './diagnostics/binary';
export {
  CATALOGUE,
  CODE_GROUPS,
  type Code,
  type Grading,
  getCodeSeverity,
  isAdjustable,
  isCode,
  isError,
  isParseError,
  isPortableCode,
} from './diagnostics/catalogue';
export { CODE_TITLES } from './diagnostics/catalogue/titles';
export {
  changeFix,
  type Diagnostic,
  type Finding,
  type Fix,
  finding,
  insertFix,
  latentFinding,
  type RelatedPlace,
  type RelatedSpan,
  replaceFix,
  type SpanFix,
} from './diagnostics/diagnostic';
export { messageParts, plainMessage } from './diagnostics/message-parts';
export { type Category, PROFILES, type Profile, SEVERITIES, type Severity } from './diagnostics/severity';
export { shiftFinding } from './diagnostics/shift-finding';
export {
  detectOversizedFile,
  TextFile,
  tooManyPartsFinding,
  wrongEncodingFinding,
} from './diagnostics/text-file';
export { toDiagnostics } from './diagnostics/to-diagnostics';
export { buildIgnoreMatcher } from './glob/gitignore';
export { compileGlob, MAX_GLOB_LENGTH } from './glob/glob';
export { type CycleStep, describeCycle } from './graph/cycle-report';
export { closesCycle, findComponentCycles, findComponents } from './graph/cycles';
export { computeDepths, findHeaviestPath } from './graph/depths';
export { type Digraph, digraph, edgesFrom, NONE, reachableFrom, read, reversed } from './graph/digraph';
export { type Renumbering, Rows } from './graph/rows';
export { DAY_MS, formatInstant, parseInstant } from './instant';
export { getOwn, isJsonObject, type Json, type JsonObject, setOwn, tryParseJson } from './json';
export { LayeredMap } from './layered-map';
export { inMebibytes, LIMITS } from './limits';
export { cached, memoized } from './memo';
export { onDemand } from './on-demand';
export { baseName, type Files, foldersAbove, getParentFolder, groupByBaseName, normalizePath } from './paths';
export {
  AEGIS_RECORDS_ROUTE,
  directiveRoute,
  EXPRESSIONS_ROUTE,
  errorRoute,
  PORTABILITY_ROUTE,
  SYNTAX_ROUTE,
  typeRoute,
} from './reference-routes';
export { partitionPoint } from './search';
export { getGivenProfile, hasSettingsFile, isSettingsFile, SETTINGS_FILE } from './settings-file';
export { rankChoices } from './suggest/choices';
export { nearest } from './suggest/nearest';
export { copySpans } from './text/copy-spans';
export { diffFiles } from './text/diff';
export { diffText } from './text/diff-text';
export { findChangedPlace, positionAfter } from './text/edit-positions';
export { applyEdits, applyTextEdits, type Edit, type TextEdit, toOffsets, toTextEdit } from './text/edits';
export { LineIndex } from './text/line-index';
export { bestMatches } from './text/matching';
export { parseExactNumber, printsAsTyped } from './text/numerals';
export { escapeHighControls, printable, printableLines, printJson } from './text/printable';
export { type FileSpan, type Location, type Position, type Range, type Span, touches } from './text/span';
export { BOM, clip, compareText, decodeUtf8, detectLineEnd, truncate, utf8Length } from './text/strings';
export { codePointName, count, didYouMean, quote, quoteAll } from './text/wording';
export { tryParseUrl } from './url';
export { parseVersion } from './versions';
