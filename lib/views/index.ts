// What a page may ask the worker (see table.ts), with the types and helpers for showing the answers.

export { ALL_CLOSED, ALL_OPEN, type Folds, isOpen, withAncestorsOpen, withFold } from './ast/folds';
export type { AstRow, AstRows } from './ast/rows';
export { type FileRow, type Folders, fileRows, groupPathsByFolder, type ProblemCounts } from './file-rows';
export type { ObjectRows } from './object-rows';
export type { FileFacts } from './panes';
export type { ProblemRow } from './problem-rows';
export type { JsonRow, JsonRows } from './rows/json-rows';
export type { RowRange, RowWindow } from './rows/row-window';
export { Session } from './session';
export type { ViewAnswer, ViewArguments, ViewName } from './table';
export type { Choice, Cursor } from './try/choice';
export type { ContextEntry, ContextQuery } from './try/context';
export type { ContractQuery } from './try/contract';
export type { ExpressionAnswer, ExpressionResult } from './try/expression';
export type { PolicyQuery } from './try/policy';
