import { compareText, count, inMebibytes, LIMITS } from '../core';
import type { LeftOut } from './choose';

/** A file on a disk or in an archive. Its size and content are read only if it is chosen. */
export interface Candidate {
  path: string;
  /** In bytes, as its source claims. Like `read`, it throws the reason why the file cannot be read. */
  size(): number | Promise<number>;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** A file that ought to load, and did not. */
export interface Failure extends LeftOut {
  cause: 'unreadable' | 'file-too-large' | 'tree-too-large';
}

/** Thrown when a tree is over a limit and the reader was asked for all of it or nothing. */
export class TreeTooLarge extends Error {
  constructor(
    readonly file: string,
    readonly found: string,
  ) {
    super(`The tree holds ${found}.`);
  }
}

const MAX_CONCURRENT_READS = 32;

/** Reads files within the limits of one tree. */
export class TreeReader {
  readonly files = new Map<string, Uint8Array>();
  readonly failures: Failure[] = [];
  readonly #tried = new Set<string>();
  #total = 0;

  /** Without `wantsWhole`, the reader takes as many files as fit within the limits. */
  constructor(private readonly wantsWhole = false) {}

  async read(candidates: readonly Candidate[]): Promise<void> {
    const fresh = candidates.filter(({ path }) => !this.#tried.has(path)).sort(byImportance);
    for (const { path } of fresh) this.#tried.add(path);
    const sized: { candidate: Candidate; size: number }[] = [];
    for await (const [candidate, size] of this.#attemptEach(fresh, (one) => one.size()))
      if (this.#fitsInFile(candidate.path, size)) sized.push({ candidate, size });

    const [first] = sized;
    let total = sized.reduce((sum, { size }) => sum + size, this.#total);
    let files = this.files.size + sized.length;
    if (this.wantsWhole && first && treeLimitPassed(files, total))
      throw new TreeTooLarge(first.candidate.path, `${inMebibytes(total)} in ${count(files, 'file')}`);

    [total, files] = [this.#total, this.files.size];
    const fitting: Candidate[] = [];
    for (const { candidate, size } of sized) {
      if (!this.#fitsInTree(candidate.path, files + 1, total + size)) continue;
      [total, files] = [total + size, files + 1];
      fitting.push(candidate);
    }
    for await (const [{ path }, bytes] of this.#attemptEach(fitting, (one) => one.read())) {
      // Checked again, as an archive may understate a size.
      if (!this.#fitsInFile(path, bytes.length)) continue;
      if (!this.#fitsInTree(path, this.files.size + 1, this.#total + bytes.length)) continue;
      this.files.set(path, bytes);
      this.#total += bytes.length;
    }
  }

  /** Runs a job on a batch of candidates at a time. Gives the results in order, and records the failures. */
  async *#attemptEach<Result>(candidates: readonly Candidate[], job: (one: Candidate) => Result) {
    for (let from = 0; from < candidates.length; from += MAX_CONCURRENT_READS) {
      const batch = candidates.slice(from, from + MAX_CONCURRENT_READS);
      for (const [one, started] of batch.map((one) => [one, attempt(() => job(one))] as const)) {
        const outcome = await started;
        if (outcome instanceof Error) this.#failToRead(one.path, outcome);
        else yield [one, outcome] as const;
      }
    }
  }

  #failToRead(path: string, { message }: Error): void {
    this.failures.push({ path, cause: 'unreadable', reason: message.replace(/\.$/, '') });
  }

  #fitsInFile(path: string, size: number): boolean {
    if (size <= LIMITS.fileSize) return true;
    const reason = `it is ${inMebibytes(size)}, and a file may be at most ${inMebibytes(LIMITS.fileSize)}`;
    this.failures.push({ path, cause: 'file-too-large', reason });
    return false;
  }

  #fitsInTree(path: string, files: number, total: number): boolean {
    const limit = treeLimitPassed(files, total);
    if (limit)
      this.failures.push({ path, cause: 'tree-too-large', reason: `it would take the tree past ${limit}` });
    return !limit;
  }
}

function treeLimitPassed(files: number, total: number): string | undefined {
  if (files > LIMITS.treeFiles) return count(LIMITS.treeFiles, 'file');
  return total > LIMITS.treeSize ? inMebibytes(LIMITS.treeSize) : undefined;
}

/** Sorts shallow files and root files first, so that they are read before any limit is reached. */
function byImportance({ path: a }: Candidate, { path: b }: Candidate): number {
  const depth = (path: string): number => path.split('/').length;
  const rank = (path: string): number => (/(^|\/)(project|workspace)\.alp$/.test(path) ? 0 : 1);
  return depth(a) - depth(b) || rank(a) - rank(b) || compareText(a, b);
}

async function attempt<Result>(job: () => Result | Promise<Result>): Promise<Result | Error> {
  try {
    return await job();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}
