import type { Diagnostic, Files, Location } from '../../core';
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

export type Diagnose = (files: Files) => readonly Diagnostic[];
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
  /** How many trees have been analysed. */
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
 * Shrinks a tree until removing any file, block or line would lose the target diagnostic or add an error.
 * It works in steps, and after any step `result` is a tree that gives the diagnostic.
 */
export class TreeShrinker {
  readonly #diagnose: Diagnose;
  readonly #target: string;
  readonly #knownErrors: ReadonlySet<string>;
  readonly #from: TreeSize;
  readonly #work = this.#reduce();
  #reduced: ReducedTree;
  #diagnostic: Diagnostic;
  #checks = 1;

  /** Throws when the files do not give `target`. */
  constructor(files: Files, target: Diagnostic, diagnose: Diagnose) {
    const reduced = toReducedTree(files);
    this.#diagnose = diagnose;
    this.#reduced = reduced;
    this.#diagnostic = target;
    this.#from = measureTree(reduced);
    this.#target = getDiagnosticKey(target, reduced);
    this.#knownErrors = new Set(diagnose(files).map((found) => getDiagnosticKey(found, reduced)));
    if (!this.#knownErrors.has(this.#target)) throw new Error('The files no longer give this problem.');
  }

  /** Checks one tree, and then more for as long as `hasTime` allows. */
  advance(hasTime: () => boolean): ShrinkProgress {
    let step = this.#work.next();
    while (!step.done && hasTime()) step = this.#work.next();
    return { stage: step.value, from: this.#from, to: measureTree(this.#reduced), checks: this.#checks };
  }

  /** The smallest tree so far, and the diagnostic as that tree gives it. */
  result(): { files: Files; diagnostic: Diagnostic } {
    return { files: toReducedFiles(this.#reduced), diagnostic: this.#diagnostic };
  }

  *#reduce(): Generator<Stage, undefined> {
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
  *#sweep(stage: Stage, pieces: Piece[]): Generator<Stage, undefined> {
    let left = pieces;
    for (
      let size = left.length;
      size > 0;
      size = size === 1 ? 0 : Math.ceil(Math.min(size, left.length) / 2)
    ) {
      const kept: Piece[][] = [];
      for (let start = 0; start < left.length; start += size) {
        const run = left.slice(start, start + size);
        if (!this.#tryWithout(run)) kept.push(run);
        yield stage;
      }
      left = kept.flat();
    }
  }

  #tryWithout(pieces: readonly Piece[]): boolean {
    const smaller = removePieces(this.#reduced, pieces);
    this.#checks++;
    let same: Diagnostic | undefined;
    for (const found of this.#diagnose(toReducedFiles(smaller))) {
      if (found.severity !== 'error' && found.code !== this.#diagnostic.code) continue;
      const identity = getDiagnosticKey(found, smaller);
      if (identity === this.#target) same = found;
      else if (found.severity === 'error' && !this.#knownErrors.has(identity)) return false;
    }
    if (!same) return false;
    this.#reduced = smaller;
    this.#diagnostic = same;
    return true;
  }
}

function measureTree(reduced: ReducedTree): TreeSize {
  let lines = 0;
  for (const file of reduced.values()) lines += file.lines.length;
  return { files: reduced.size, lines };
}

/** Builds a key that identifies a diagnostic, and stays the same when other lines are removed. */
function getDiagnosticKey(diagnostic: Diagnostic, reduced: ReducedTree): string {
  const locate = ({ file, line, column, endLine, endColumn }: Location) => {
    const isAboutWholeFile = endLine === 1 && endColumn === 1;
    return isAboutWholeFile ? [file] : [file, reduced.get(file)?.lines[line - 1]?.origin ?? 'end', column];
  };
  const { severity, code, message, related = [] } = diagnostic;
  // Line numbers in the message change as lines are removed, so they are left out.
  const wording = message.replace(/(?<=:|\blines? )\d+/gi, '');
  return JSON.stringify([severity, code, wording, locate(diagnostic), related.map(locate)]);
}
