import { type ComponentType, lazy } from 'react';
import { AstPane } from './ast/ast-pane';

export interface InspectorPane {
  /** Links carry it, so it never changes. */
  id: string;
  label: string;
  /** Rendered in a flex column, and only while its tab is chosen. */
  Component: ComponentType;
}

const ObjectsPane = lazy(async () => ({ default: (await import('./objects/objects-pane')).ObjectsPane }));
const GraphPane = lazy(async () => ({ default: (await import('./graph/graph-pane')).GraphPane }));
const TryPane = lazy(async () => ({ default: (await import('./try/try-pane')).TryPane }));
const BoardPane = lazy(async () => ({ default: (await import('./board/board-pane')).BoardPane }));

/** The first also stands in for a pane that a link names and this release lacks. */
export const INSPECTOR_PANES: readonly [InspectorPane, ...InspectorPane[]] = [
  { id: 'ast', label: 'AST', Component: AstPane },
  { id: 'objects', label: 'Objects', Component: ObjectsPane },
  { id: 'graph', label: 'Graph', Component: GraphPane },
  { id: 'try', label: 'Try', Component: TryPane },
  { id: 'board', label: 'Board', Component: BoardPane },
];

export function paneNamed(id: string): InspectorPane {
  return INSPECTOR_PANES.find((pane) => pane.id === id) ?? INSPECTOR_PANES[0];
}
