import type { StoreApi } from 'zustand/vanilla';
import type { Edit, Files, Location, Position, Profile, Range } from '../../../lib/core';
import type { ExampleFilter } from '../../../lib/examples';
import type { Entries } from '../../../lib/files';
import type { Destinations } from '../../../lib/language-service';
import type { Included, Inputs, LinkState, Recording } from '../../../lib/share';
import type { ViewAnswer, ViewArguments, ViewName } from '../../../lib/views';
import type { Notice } from '../../_ui/toast';
import type { History, InputHint } from './history';
import type { Move } from './steps';

/** What an example, a link or a folder puts on screen. */
export interface Tree extends LinkState {
  folders?: readonly string[];
  /** By default no file is included, as suits files read from disk. */
  included?: Included;
  hidden?: readonly string[];
  /** Takes the place of `observed` once the tree is open, since an edit may make a recording stale. */
  recordings?: readonly KeptRecording[];
  withholdsOutput?: boolean;
  /** What is typed or chosen in dialogs and unfinished fields. A draft keeps it, and a link never does. */
  forms?: Inputs;
  /** How this tree was made from the one that it replaces, for the name of its draft: "shrunk". */
  origin?: string;
  /** A snapshot leaves this out, so that neither a link nor a tree that is made from this one gets it. */
  connection?: Connection;
}

/** The folder on disk that a tree is saved to. */
export interface Connection {
  folder: FileSystemDirectoryHandle;
  /** The folder's own path in the tree: '', or `.alp/` or `.context/` if one of those was opened. */
  top: string;
  /** The tree as it was loaded or last saved. */
  base: Entries;
  /** The path in `base` of each file that was moved here since, by its new path. */
  origins?: ReadonlyMap<string, string>;
  /** Whether the folder is left unread until the user reconnects it. */
  isPaused?: boolean;
}

/** A recording, with what decides which of its files may be shared if they are opened again. */
export interface KeptRecording extends Recording, Pick<Tree, 'included' | 'hidden'> {}

/** A parser that the site was built with. */
export interface LiveParser {
  name: string;
  /** The seconds allowed for one run. */
  timeout: number;
}

/** Views of a playground's first tree that were worked out when the site was built, each with its arguments. */
export type FirstAnswers = { [Name in ViewName]?: { args: ViewArguments<Name>; value: ViewAnswer<Name> } };

export interface PlaygroundOptions {
  /** With these, the page's HTML holds the first tree's results. */
  firstAnswers?: FirstAnswers;
  readOnly?: boolean;
  /** Whether output can be pasted into Compare. Without it, the pane is offered only for a link's recordings. */
  canRecord?: boolean;
  /** Whether an opened folder stays connected. */
  canSave?: boolean;
  parsers?: readonly LiveParser[];
  /** Set for an example in docs, to hide the problems that its page hides. */
  filter?: ExampleFilter;
  /** Set in a lesson, where a problem is to be fixed and not silenced. */
  ignoreSettings?: boolean;
}

/** On a narrow screen, one part shows at a time. */
export type Part = 'files' | 'editor' | 'problems' | 'inspector';

export type NavigationDialog =
  | { kind: 'search' }
  | { kind: 'places'; title: string; places: Destinations }
  | { kind: 'rename'; file: string; at: Position; id: string };

export interface EditOptions {
  /** What was done, as a notice would say it: "Deleted auth.alp". */
  label: string;
  /** Shows the label in a notice that offers Undo. */
  announce?: boolean;
  /** The new `folders`, when the step changes them. */
  folders?: readonly string[];
  /** The files that new files are derived from. A new file is hidden if one of these is hidden and not included. */
  sources?: readonly string[];
  /** A file to open afterwards. */
  open?: string;
}

export interface PlaygroundData {
  options: PlaygroundOptions;
  /** Each file's exact text, with its byte order mark and line endings. */
  files: Files;
  /** Folders that exist even with no file in them, each with its final `/`. */
  folders: readonly string[];
  /** The files that go into a link or report whether or not they are needed. */
  included: Included;
  /** The files that `.gitignore` hid when they were opened, under their present names, and those made from them. */
  hidden: readonly string[];
  recordings: readonly KeptRecording[];
  /** Whether the user chose to share no output of other parsers. */
  withholdsOutput: boolean;
  /** The open file; undefined only in an empty tree. */
  active: string | undefined;
  /** The inspector's pane. */
  pane: string;
  part: Part;
  /** The profile that the user or a link chose. It outranks the one in the tree's settings. */
  profile: Profile | undefined;
  env: LinkState['env'];
  now: string | undefined;
  /** Panes and dialogs reach these two through the hooks of `inputs.ts`. */
  inputs: Inputs | undefined;
  forms: Inputs | undefined;
  origin: string | undefined;
  connection: Connection | undefined;

  /** The selection in the open file. The cursor is at one end of it. */
  selection: Range;
  cursor: Position;
  /** The text that a pane has asked the editor to highlight. */
  marked: Location | undefined;
  /** The latest request to show a place; each request is a new object. */
  revealed: { location: Location; focus: boolean } | undefined;
  /** The search, list of places or rename that is open. */
  dialog: NavigationDialog | undefined;

  /** Counts the trees opened: state that belongs to one tree starts afresh when it changes. */
  generation: number;
  /** The renames of the latest step, all at once, for state that follows a file. */
  moves: readonly Move[];
  history: History;
  /** Whether the tree has changed since it was opened. */
  edited: boolean;
  /** Edited trees that another replaced, latest first. */
  setAside: readonly Tree[];

  notices: readonly (Notice & { id: number })[];
  /** Why the worker is not running. */
  engineFailure: string | undefined;
  /** Looks up the name of the draft on screen, on a page that keeps drafts. */
  findDraftName?(): Promise<string | undefined>;
}

export interface PlaygroundActions {
  openFile(file: string): void;
  /** Opens the file, selects the range and scrolls to it. With `focus: false`, focus and part stay as they are. */
  reveal(location: Location, options?: { focus?: boolean }): void;
  mark(location: Location | undefined): void;
  /** For editors, to report where the user is. */
  setSelection(selection: Range, cursor: Position): void;
  /** For editors, to report typing, before they report the new selection. Everything else calls `applyEdits`. */
  setText(file: string, text: string, hint?: InputHint): void;
  setDialog(dialog: NavigationDialog | undefined): void;
  setPane(pane: string): void;
  setPart(part: Part): void;
  setProfile(profile: Profile | undefined): void;
  setIncluded(file: string, isIncluded: boolean): void;
  setEnvironment(environment: Pick<LinkState, 'env' | 'now'>): void;

  /** Applies edits across files as one step. If they cannot apply, a notice says why and the result is false. */
  applyEdits(edits: readonly Edit[], options: EditOptions): boolean;
  /** Takes back the latest step, and shows where it was. With `focus`, the editor takes or keeps the focus. */
  undo(options?: { focus: boolean }): void;
  redo(options?: { focus: boolean }): void;
  /** Opens another tree. With a label, such as "Opened todo-app", a notice offers Undo. */
  replaceTree(tree: Tree, label?: string): void;

  notify(notice: Notice): void;
  dismiss(id: number): void;
}

export type PlaygroundState = PlaygroundData & PlaygroundActions;
export type PlaygroundStore = StoreApi<PlaygroundState>;
