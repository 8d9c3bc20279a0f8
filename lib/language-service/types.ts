import type { Snapshot } from '../analysis/snapshot';
import type { Edit } from '../core/text/edits';
import type { Location, Position, Range } from '../core/text/span';
import type { Refusable } from '../files/operations';

// The shapes of the Language Server Protocol, with this project's positions and edits, and kinds by name.

export type CompletionKind =
  'Class' | 'Field' | 'Keyword' | 'EnumMember' | 'Reference' | 'File' | 'Variable' | 'Function' | 'Module';

export interface CompletionItem {
  label: string;
  kind: CompletionKind;
  /** Plain text, beside the label. */
  detail?: string;
  /** Markdown. */
  documentation?: string;
  /** What the typed text is matched against, when not the label. */
  filterText?: string;
  /** Its later lines are indented relative to the line that it lands on. */
  insertText: string;
  isSnippet?: boolean;
  /** It leaves the cursor where there is more to suggest. */
  suggestsNext?: boolean;
}

export interface CompletionList {
  /** Best first. */
  items: CompletionItem[];
  /** What any of them replaces. */
  range: Range;
  /** Some were left out, so the question must be asked again as typing goes on. */
  isIncomplete: boolean;
}

export interface Hover {
  /** Markdown. */
  contents: string;
  range: Range;
}

export interface DocumentSymbol {
  name: string;
  detail: string;
  range: Range;
  selectionRange: Range;
  children: DocumentSymbol[];
}

export interface FoldingRange {
  startLine: number;
  endLine: number;
  kind?: 'comment';
}

/** A place to go to, as a list shows it. */
export interface Destination {
  kind: 'file' | 'object' | 'line';
  label: string;
  detail: string;
  location: Location;
}

export interface Destinations {
  items: Destination[];
  /** How many there are; `items` may hold only the first of them. */
  total: number;
}

export type RenameTarget = Refusable<{ range: Range; placeholder: string }>;
export type WorkspaceEdit = Refusable<{ edits: Edit[] }>;

type Request<Answer, More extends unknown[] = []> = (
  snapshot: Snapshot,
  file: string,
  position: Position,
  ...more: More
) => Answer;

/** What one kind of file can answer. */
export interface Language {
  completion?: Request<CompletionList | undefined>;
  /** `site` is the address of the site that has the reference pages, without a final `/`. */
  hover?: Request<Hover | undefined, [site: string]>;
  definition?: Request<Location[]>;
  references?: Request<Location[]>;
  prepareRename?: Request<RenameTarget>;
  rename?: Request<WorkspaceEdit, [newName: string]>;
  outline?(snapshot: Snapshot, file: string): DocumentSymbol[];
  folding?(snapshot: Snapshot, file: string): FoldingRange[];
}
