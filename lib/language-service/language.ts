import type { Snapshot } from '../analysis';
import type { Location, Position } from '../core';
import type {
  CompletionList,
  DocumentSymbol,
  FoldingRange,
  Formatting,
  Hover,
  RenameTarget,
  WorkspaceEdit,
} from './types';

type Request<Answer, More extends unknown[] = []> = (
  snapshot: Snapshot,
  file: string,
  position: Position,
  ...more: More
) => Answer;

/** What one kind of file can answer. The facade gives an empty answer for what a language leaves out. */
export interface Language {
  completion: Request<CompletionList | undefined>;
  hover: Request<Hover | undefined, [site: string]>;
  definition: Request<Location[]>;
  references: Request<Location[]>;
  prepareRename?: Request<RenameTarget>;
  rename?: Request<WorkspaceEdit, [newName: string]>;
  outline?(snapshot: Snapshot, file: string): DocumentSymbol[];
  folding?(snapshot: Snapshot, file: string): FoldingRange[];
  formatting?(snapshot: Snapshot, file: string): Formatting;
}
