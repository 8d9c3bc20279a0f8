import type { ComponentType } from 'react';
import { onDemand } from '../../../lib/core';
import { AstPane } from './ast/ast-pane';
import { lazyPane } from './lazy-pane';

/** What decides which panes a playground offers. */
export interface PaneContext {
  hasAlpFiles: boolean;
  /** Whether any file is in a `.context/` folder. */
  hasAegisFiles: boolean;
  hasRecordings: boolean;
  /** Whether another parser's output can be added, which a lesson or an embed does not allow. */
  canRecord: boolean;
}

export interface InspectorPane {
  /** Links store this id, so it must never change. */
  id: string;
  label: string;
  /** Rendered in a flex column, and only while its tab is chosen. */
  Component: ComponentType;
  /** Whether the pane is offered. One that is not can still be opened by its id. */
  appliesTo(context: PaneContext): boolean;
}

const always = () => true;
/** A tree that is still in neither language counts as ALP, so that the tabs hold still as its first file is made. */
const isAlp = ({ hasAlpFiles, hasAegisFiles }: PaneContext) => hasAlpFiles || !hasAegisFiles;
const isAegis = ({ hasAegisFiles }: PaneContext) => hasAegisFiles;
const canCompare = (context: PaneContext) => context.hasRecordings || (context.canRecord && isAlp(context));

const objects = onDemand(() => import('./objects/objects-pane'));
const graph = onDemand(() => import('./graph/graph-pane'));
const run = onDemand(() => import('./run/run-pane'));
const tools = onDemand(() => import('./try/try-pane'));
const board = onDemand(() => import('./board/board-pane'));
const compare = onDemand(() => import('./compare/compare-pane'));

/** The first pane is the fallback when a link names an unknown one. */
export const INSPECTOR_PANES: readonly [InspectorPane, ...InspectorPane[]] = [
  { id: 'ast', label: 'AST', appliesTo: always, Component: AstPane },
  {
    id: 'objects',
    label: 'Objects',
    appliesTo: isAlp,
    Component: lazyPane(objects, (module) => module.ObjectsPane),
  },
  {
    id: 'graph',
    label: 'Graph',
    appliesTo: always,
    Component: lazyPane(graph, (module) => module.GraphPane),
  },
  { id: 'run', label: 'Run', appliesTo: isAlp, Component: lazyPane(run, (module) => module.RunPane) },
  { id: 'try', label: 'Try', appliesTo: isAlp, Component: lazyPane(tools, (module) => module.TryPane) },
  {
    id: 'board',
    label: 'Board',
    appliesTo: isAegis,
    Component: lazyPane(board, (module) => module.BoardPane),
  },
  {
    id: 'compare',
    label: 'Compare',
    appliesTo: canCompare,
    Component: lazyPane(compare, (module) => module.ComparePane),
  },
];

export function getInspectorPane(id: string): InspectorPane {
  return INSPECTOR_PANES.find((pane) => pane.id === id) ?? INSPECTOR_PANES[0];
}
