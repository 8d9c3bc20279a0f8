// Turns a tree into graphs: shapes for the Graph pane, and text, JSON, Mermaid and DOT.

export { NODE_LIMITS } from './choose';
export { describeNode, type Entry, type Handle, type Mark, toHandle } from './diagram';
export { buildLegend, type LegendEntry, listDrawnNodes } from './drawing-text';
export { toGantt } from './export/gantt';
export { toMermaid } from './export/mermaid';
export { GRAPH_FORMATS, type GraphFormat, printGraph } from './export/print-graph';
export { printWorkflow } from './export/print-workflow';
export { findNodeForKeyPress } from './keys';
export type { Box, Drawing, DrawnNode } from './layout/layout';
export type { DrawnEdge } from './layout/route';
export {
  chooseShape,
  getOpeningScale,
  getWholeScale,
  isSameShape,
  isWholeAndReadable,
  type Shape,
  type Size,
} from './layout/shape';
export { buildPicture, type Picture, type PictureQuery, type Selection } from './picture';
