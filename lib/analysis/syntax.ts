import type { MarkdownFile } from '../aegis/syntax/tree';
import type { SourceFile } from '../alp/model';
import { parse } from '../alp/syntax/parse';
import type { Document } from '../alp/syntax/tree';
import { getOwn, LineIndex } from '../core';
import { findAegisTree, type Snapshot } from './snapshot';

export type SyntaxTree = Document | MarkdownFile;

type Syntax = Pick<SourceFile, 'tree' | 'lines'>;

let lastUnloaded: Syntax | undefined;

/** The syntax tree of any `.alp` file, loaded or not: an ignored file still has one. */
export function getAlpSyntax({ files, analysis }: Snapshot, file: string): Syntax | undefined {
  const loaded = analysis.model.files.get(file);
  if (loaded) return loaded;
  const text = getOwn(files, file);
  if (text === undefined || !file.endsWith('.alp')) return undefined;
  if (lastUnloaded?.lines.text !== text)
    lastUnloaded = { tree: parse(text).tree, lines: new LineIndex(text) };
  return lastUnloaded;
}

/** Returns the syntax tree of an `.alp` file, or of a Markdown file in an Aegis tree. */
export function getAnySyntax(
  snapshot: Snapshot,
  file: string,
): { tree: SyntaxTree; lines: LineIndex } | undefined {
  const markdown = findAegisTree(snapshot, file)?.files.get(file);
  return markdown?.syntax ? { tree: markdown.syntax, lines: markdown.lines } : getAlpSyntax(snapshot, file);
}
