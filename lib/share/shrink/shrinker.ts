import { count, type Files } from '../../core';
import {
  blockPieces,
  filePieces,
  linePieces,
  type Piece,
  type ReducedTree,
  removePieces,
  toReducedFiles,
  toReducedTree,
} from './reduced-tree';

/** A smaller tree to be tested. */
export interface Candidate {
  files: Files;
  /** The number that one of its lines had in the original file. Undefined past the file's end. */
  getOrigin(file: string, line: number): number | undefined;
}

/** Gives the problem as a candidate shows it, or undefined if the candidate has lost it. */
export type Test<Found> = (candidate: Candidate) => Found | undefined | Promise<Found | undefined>;

type Stage = 'files' | 'blocks' | 'lines';

export interface TreeSize {
  files: number;
  lines: number;
}

export interface ShrinkProgress {
  /** What is being removed; undefined once nothing more can be. */
  stage: Stage | undefined;
  from: TreeSize;
  to: TreeSize;
  /** How many trees have been tested. */
  checks: number;
}

const BLOCK_DEPTHS = [0, 1, 2, 3];

/** Coarsest first. */
const PASSES: readonly { stage: Stage; listPieces(reduced: ReducedTree): Piece[] }[] = [
  { stage: 'files', listPieces: filePieces },
  ...BLOCK_DEPTHS.map((depth) => ({
    stage: 'blocks' as const,
    listPieces: (reduced: ReducedTree) => blockPieces(reduced, depth),
  })),
  { stage: 'lines', listPieces: linePieces },
];

/**
 * Shrinks a tree until removing any file, block or line would fail the test. It works in steps, and after any step
 * `result` is a tree that passes.
 */
export class TreeShrinker<Found> {
  readonly #test: Test<Found>;
  readonly #from: TreeSize;
  readonly #work = this.#reduce();
  #reduced: ReducedTree;
  #found: Found;
  #checks = 1;

  /** `found` is the problem as the whole tree shows it. */
  constructor(files: Files, found: Found, test: Test<Found>) {
    this.#test = test;
    this.#reduced = toReducedTree(files);
    this.#found = found;
    this.#from = measureTree(this.#reduced);
  }

  /** Tests one tree, and then more for as long as `hasTime` allows. */
  async advance(hasTime: () => boolean): Promise<ShrinkProgress> {
    let step = await this.#work.next();
    while (!step.done && hasTime()) step = await this.#work.next();
    return { stage: step.value, from: this.#from, to: measureTree(this.#reduced), checks: this.#checks };
  }

  /** The smallest tree so far, and the problem as that tree shows it. */
  result(): { files: Files; found: Found } {
    return { files: toReducedFiles(this.#reduced), found: this.#found };
  }

  async *#reduce(): AsyncGenerator<Stage, undefined> {
    let before: ReducedTree;
    // After a removal the passes start again, since a coarser and cheaper pass may now remove more.
    do {
      before = this.#reduced;
      for (const { stage, listPieces } of PASSES) {
        const start = this.#reduced;
        yield* this.#sweep(stage, listPieces(start));
        if (stage !== 'files' && this.#reduced !== start) break;
      }
    } while (this.#reduced !== before);
  }

  /** Tries all the pieces at once, then halves, and so on down to each alone. */
  async *#sweep(stage: Stage, pieces: Piece[]): AsyncGenerator<Stage, undefined> {
    let left = pieces;
    for (
      let size = left.length;
      size > 0;
      size = size === 1 ? 0 : Math.ceil(Math.min(size, left.length) / 2)
    ) {
      const kept: Piece[][] = [];
      for (let start = 0; start < left.length; start += size) {
        const run = left.slice(start, start + size);
        if (!(await this.#tryWithout(run))) kept.push(run);
        yield stage;
      }
      left = kept.flat();
    }
  }

  async #tryWithout(pieces: readonly Piece[]): Promise<boolean> {
    const smaller = removePieces(this.#reduced, pieces);
    this.#checks++;
    const found = await this.#test(describeCandidate(smaller));
    if (found === undefined) return false;
    this.#reduced = smaller;
    this.#found = found;
    return true;
  }
}

/** A whole tree, in the form that a test is given. */
export function toCandidate(files: Files): Candidate {
  return describeCandidate(toReducedTree(files));
}

function describeCandidate(reduced: ReducedTree): Candidate {
  return {
    files: toReducedFiles(reduced),
    getOrigin: (file, line) => reduced.get(file)?.lines[line - 1]?.origin,
  };
}

export function describeSize({ files, lines }: TreeSize): string {
  return `${count(lines, 'line')} in ${count(files, 'file')}`;
}

function measureTree(reduced: ReducedTree): TreeSize {
  let lines = 0;
  for (const file of reduced.values()) lines += file.lines.length;
  return { files: reduced.size, lines };
}
