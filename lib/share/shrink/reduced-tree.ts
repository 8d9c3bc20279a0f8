import type { Files } from '../../core';

export interface Line {
  /** With its line end. */
  text: string;
  /** The line's number in the original file. */
  origin: number;
}

/** The files and lines of a tree that have not been removed yet. */
export type ReducedTree = ReadonlyMap<string, { text: string; lines: readonly Line[] }>;

/** Something to try removing: these lines of a file or, without `lines`, the file itself. */
export interface Piece {
  path: string;
  lines?: readonly Line[];
}

export function toReducedTree(files: Files): ReducedTree {
  return new Map(
    Object.entries(files).map(([path, text]) => {
      const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
      return [path, { text, lines: lines.map((line, index) => ({ text: line, origin: index + 1 })) }];
    }),
  );
}

export function toReducedFiles(reduced: ReducedTree): Files {
  return Object.fromEntries(Array.from(reduced, ([path, { text }]) => [path, text]));
}

/** Files that lose nothing keep the same text, so an analyser's cache still holds for them. */
export function removePieces(reduced: ReducedTree, pieces: readonly Piece[]): ReducedTree {
  const result = new Map(reduced);
  const removed = new Set(pieces.flatMap(({ lines }) => lines ?? []));
  for (const { path, lines } of pieces) if (!lines) result.delete(path);
  for (const path of new Set(pieces.map((piece) => piece.path))) {
    const lines = result.get(path)?.lines.filter((line) => !removed.has(line));
    if (lines) result.set(path, { lines, text: lines.map(({ text }) => text).join('') });
  }
  return result;
}

export function filePieces(reduced: ReducedTree): Piece[] {
  return Array.from(reduced.keys(), (path) => ({ path }));
}

export function linePieces(reduced: ReducedTree): Piece[] {
  return [...reduced].flatMap(([path, { lines }]) => lines.map((line) => ({ path, lines: [line] })));
}

/**
 * The blocks at one depth, each a line with those indented under it. Indentation alone decides, so this
 * serves ALP, YAML and text that does not parse.
 */
export function blockPieces(reduced: ReducedTree, depth: number): Piece[] {
  return [...reduced].flatMap(([path, { lines }]) => {
    const blocks: Line[][] = [];
    const open: number[] = [];
    for (const line of lines) {
      const indent = line.text.search(/\S/) - Number(line.text.startsWith('\uFEFF'));
      if (indent >= 0) {
        while ((open.at(-1) ?? -1) >= indent) open.pop();
        if (open.push(indent) === depth + 1) blocks.push([]);
      }
      if (open.length > depth) blocks.at(-1)?.push(line);
    }
    return blocks.filter((block) => block.length > 1).map((block) => ({ path, lines: block }));
  });
}
