import { type Draft, type StoredParts, writeDraft } from './database';

/** Each edit is written at once, up to this many pending writes. Further edits are merged into one later write. */
const MAX_IN_FLIGHT = 4;
/** A write copies the whole file. While one of this many characters is open, changes are gathered for a moment first. */
const LARGE_FILE_LENGTH = 200_000;
const GATHER_MS = 500;

/** Keeps one draft's records equal to its tree. Only the tab that holds the draft has one. */
export class DraftWriter {
  readonly #onOutcome: (failure: unknown) => void;
  #draft: Draft;
  /** The tree as it will be once every write so far is done; undefined when that is not known. */
  #stored: StoredParts | undefined;
  #inFlight = 0;
  #waiting = false;
  #failed = false;
  #wasStored: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onOutcome` receives the error of a failed write, or undefined once the whole draft is stored. */
  constructor(draft: Draft, isStored: boolean, onOutcome: (failure: unknown) => void) {
    this.#draft = draft;
    // A draft that is resumed from a link may lack the link's recordings, so the first write includes them.
    this.#stored = isStored ? { files: draft.tree.files } : undefined;
    this.#wasStored = isStored;
    this.#onOutcome = onOutcome;
  }

  get draft(): Draft {
    return this.#draft;
  }

  /** Whether closing the page now would lose text. */
  get isBehind(): boolean {
    return this.#failed || !this.#wasStored || this.#stored?.files !== this.#draft.tree.files;
  }

  /** Whether a write is in progress or queued. */
  get isWriting(): boolean {
    return this.#inFlight > 0;
  }

  save(change: Partial<Pick<Draft, 'tree' | 'editedAt'>>): void {
    this.#draft = { ...this.#draft, ...change };
    const { files, active = '' } = this.#draft.tree;
    if (this.#wasStored && (files[active]?.length ?? 0) >= LARGE_FILE_LENGTH)
      this.#timer ??= setTimeout(() => this.flush(), GATHER_MS);
    else this.#start(change.editedAt !== undefined);
  }

  /** Writes the changes that are being gathered, if there are any. */
  flush(): void {
    if (this.#timer !== undefined) this.#start(true);
  }

  #start(isEdit: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // A cursor move, or the full rewrite after a failure, waits until no write is pending.
    this.#waiting = this.#inFlight >= (isEdit && !this.#failed ? MAX_IN_FLIGHT : 1);
    if (!this.#waiting) void this.#write();
  }

  async #write(): Promise<void> {
    const stored = this.#stored;
    this.#stored = this.#draft.tree;
    this.#inFlight++;
    try {
      if (!(await writeDraft(this.#draft, stored))) {
        this.#stored = undefined;
        this.#waiting = true;
      } else if (!stored || !this.#failed) {
        this.#failed = false;
        this.#wasStored = true;
        this.#onOutcome(undefined);
      }
    } catch (error) {
      this.#stored = undefined;
      this.#failed = true;
      this.#onOutcome(error ?? 'unknown');
    }
    if (--this.#inFlight === 0 && this.#waiting) this.#start(false);
  }
}
