import type { Diagnostic, Edit, Fix, Location, Range, TextEdit } from '../core';
import type { Refusable } from '../files';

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
  /** Lines after the first are indented relative to the line where the text is inserted. */
  insertText: string;
  isSnippet?: boolean;
  /** The editor should suggest again after inserting this item. */
  suggestsNext?: boolean;
}

export interface CompletionList {
  /** Best first. */
  items: CompletionItem[];
  /** The range that an accepted item replaces. */
  range: Range;
  /** Some items were left out, so the editor must ask again as typing goes on. */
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
  /** A block or record, a record's field, or a heading. */
  kind: 'Class' | 'Field' | 'String';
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

export interface Formatting {
  edits: TextEdit[];
  /** The syntax errors for which the file was left alone. */
  errors: Diagnostic[];
}

/** A fix by name. Its edits are worked out when it is chosen, so they can never be for an older text. */
export interface FixChoice extends Pick<Diagnostic, 'file' | 'line' | 'column' | 'code'> {
  title: string;
}

export interface QuickFix extends Fix {
  /** The place to reveal afterwards, as a location in the edited tree. */
  shows: Location;
}
