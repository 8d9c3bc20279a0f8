import type { ComponentType } from 'react';
import { onDemand } from '../../../lib/core';
import { lazyComponent } from '../../_ui/lazy-component';
import type { PlaygroundData } from '../store/state';
import { AstPane } from './ast/ast-pane';

export interface InspectorPane {
  /** Links store this id, so it must never change. */
  id: string;
  label: string;
  /** Rendered in a flex column, and only while its tab is chosen. */
  Component: ComponentType;
}

const objects = onDemand(() => import('./objects/objects-pane'));
const graph = onDemand(() => import('./graph/graph-pane'));
const tools = onDemand(() => import('./try/try-pane'));
const board = onDemand(() => import('./board/board-pane'));
const compare = onDemand(() => import('./compare/compare-pane'));

/** The first pane is the fallback when a link names an unknown one. */
export const INSPECTOR_PANES: readonly [InspectorPane, ...InspectorPane[]] = [
  { id: 'ast', label: 'AST', Component: AstPane },
  { id: 'objects', label: 'Objects', Component: lazyComponent(objects, (module) => module.ObjectsPane) },
  { id: 'graph', label: 'Graph', Component: lazyComponent(graph, (module) => module.GraphPane) },
  { id: 'try', label: 'Try', Component: lazyComponent(tools, (module) => module.TryPane) },
  { id: 'board', label: 'Board', Component: lazyComponent(board, (module) => module.BoardPane) },
  { id: 'compare', label: 'Compare', Component: lazyComponent(compare, (module) => module.ComparePane) },
];

const WITHOUT_COMPARE = INSPECTOR_PANES.filter(({ id }) => id !== 'compare');

/** The panes that a playground offers. A lesson or an embed offers Compare only when it has something to show. */
export function getOfferedPanes({ options, recordings, pane }: PlaygroundData): readonly InspectorPane[] {
  return options.canRecord || recordings.length > 0 || pane === 'compare' ? INSPECTOR_PANES : WITHOUT_COMPARE;
}

export function getInspectorPane(id: string): InspectorPane {
  return INSPECTOR_PANES.find((pane) => pane.id === id) ?? INSPECTOR_PANES[0];
}
