import type { Diagnostic } from '../../core/diagnostics/diagnostic';
import type { Files } from '../../core/paths';
import type { Location } from '../../core/text/span';
import {
  blockPieces,
  filePieces,
  filesOf,
  linePieces,
  type Piece,
  type Remnant,
  remnantOf,
  without,
} from './remnant';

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
const PASSES: readonly { stage: Stage; piecesOf(remnant: Remnant): Piece[] }[] = [
  { stage: 'files', piecesOf: filePieces },
  ...BLOCK_DEPTHS.map((depth) => ({
    stage: 'blocks' as const,
    piecesOf: (remnant: Remnant) => blockPieces(remnant, depth),
  })),
  { stage: 'lines', piecesOf: linePieces },
];

/**
 * Shrinks a tree until removing any file, block or line would lose the target diagnostic or add an error.
 * It works in steps, and after any step `result` is a tree that gives the diagnostic.
 */
export class Shrinking {
  readonly #diagnose: Diagnose;
  readonly #target: string;
  readonly #knownErrors: ReadonlySet<string>;
  readonly #from: TreeSize;
  readonly #work = this.#reduce();
  #remnant: Remnant;
  #diagnostic: Diagnostic;
  #checks = 1;

  /** Throws when the files do not give `target`. */
  constructor(files: Files, target: Diagnostic, diagnose: Diagnose) {
    const remnant = remnantOf(files);
    this.#diagnose = diagnose;
    this.#remnant = remnant;
    this.#diagnostic = target;
    this.#from = sizeOf(remnant);
    this.#target = identityOf(target, remnant);
    this.#knownErrors = new Set(diagnose(files).map((found) => identityOf(found, remnant)));
    if (!this.#knownErrors.has(this.#target)) throw new Error('The files no longer give this problem.');
  }

  /** Checks one tree, and then more for as long as `hasTime` allows. */
  advance(hasTime: () => boolean): ShrinkProgress {
    let step = this.#work.next();
    while (!step.done && hasTime()) step = this.#work.next();
    return { stage: step.value, from: this.#from, to: sizeOf(this.#remnant), checks: this.#checks };
  }

  /** The smallest tree so far, and the diagnostic as that tree gives it. */
  result(): { files: Files; diagnostic: Diagnostic } {
    return { files: filesOf(this.#remnant), diagnostic: this.#diagnostic };
  }

  *#reduce(): Generator<Stage, undefined> {
    let before: Remnant;
    // After a removal the passes start again, since a coarser and cheaper pass may now remove more.
    do {
      before = this.#remnant;
      for (const { stage, piecesOf } of PASSES) {
        const start = this.#remnant;
        yield* this.#sweep(stage, piecesOf(start));
        if (stage !== 'files' && this.#remnant !== start) break;
      }
    } while (this.#remnant !== before);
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
    const smaller = without(this.#remnant, pieces);
    this.#checks++;
    let same: Diagnostic | undefined;
    for (const found of this.#diagnose(filesOf(smaller))) {
      if (found.severity !== 'error' && found.code !== this.#diagnostic.code) continue;
      const identity = identityOf(found, smaller);
      if (identity === this.#target) same = found;
      else if (found.severity === 'error' && !this.#knownErrors.has(identity)) return false;
    }
    if (!same) return false;
    this.#remnant = smaller;
    this.#diagnostic = same;
    return true;
  }
}

function sizeOf(remnant: Remnant): TreeSize {
  let lines = 0;
  for (const file of remnant.values()) lines += file.lines.length;
  return { files: remnant.size, lines };
}

/** Builds a key that identifies a diagnostic, and stays the same when other lines are removed. */
function identityOf(diagnostic: Diagnostic, remnant: Remnant): string {
  const placeOf = ({ file, line, column, endLine, endColumn }: Location) => {
    const isAboutWholeFile = endLine === 1 && endColumn === 1;
    return isAboutWholeFile ? [file] : [file, remnant.get(file)?.lines[line - 1]?.origin ?? 'end', column];
  };
  const { severity, code, message, related = [] } = diagnostic;
  // Line numbers in the message change as lines are removed, so they are left out.
  const wording = message.replace(/(?<=:|\blines? )\d+/gi, '');
  return JSON.stringify([severity, code, wording, placeOf(diagnostic), related.map(placeOf)]);
}
