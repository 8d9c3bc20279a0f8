// What a page may ask the worker (see table.ts), with the types and helpers for showing the answers.

export { parseFailure } from '../alp/simulation/failures';
export { ALL_CLOSED, ALL_OPEN, type Folds, isOpen, withAncestorsOpen, withFold } from './ast/folds';
export type { AstRow, AstRows } from './ast/rows';
export { type FileRow, type Folders, fileRows, groupPathsByFolder } from './file-rows';
export type { ObjectRows } from './object-rows';
export type { FileFacts } from './panes';
export type { ProblemCounts } from './problem-counts';
export type { ProblemRow } from './problem-rows';
export type { JsonRow, JsonRows } from './rows/json-rows';
export type { RowRange, RowWindow } from './rows/row-window';
export type { PlayedRun, RunAnswer, RunObstacle } from './run/answer';
export { getItem } from './run/paged-list';
export {
  clampMoment,
  findEventAt,
  getBarState,
  getRowState,
  type Moment,
  type RowState,
} from './run/playback';
export type { RunTarget } from './run/targets';
export type { Bar, Timeline, TimelineRow } from './run/timeline';
export { getTimeWindow, listShownBars, listShownRows, listTicks, type TimeWindow } from './run/viewport';
export { Session } from './session';
export type { ViewAnswer, ViewArguments, ViewName } from './table';
export type { Choice, Cursor } from './try/choice';
export type { ContextEntry, ContextQuery } from './try/context';
export type { ContractQuery } from './try/contract';
export type { ExpressionAnswer, ExpressionResult } from './try/expression';
export type { PolicyQuery } from './try/policy';
