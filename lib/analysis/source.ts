import type { AlpObject, SourceFile } from '../alp/model';
import { buildObject } from '../alp/objects/build-object';
import { Build, createBuildSetting } from '../alp/objects/context';
import { emptyProject } from '../alp/project/project';
import type { Block } from '../alp/syntax/tree';
import { type Location, type Span, touches } from '../core';
import type { Snapshot } from './snapshot';
import { getAlpSyntax } from './syntax';

const NO_PROJECT = emptyProject('lone', '');

/** Returns any `.alp` file. One that is not loaded has only the built-in types, and no objects. */
export function getSourceFile(snapshot: Snapshot, path: string): SourceFile | undefined {
  const loaded = snapshot.analysis.model.files.get(path);
  if (loaded) return loaded;
  const syntax = getAlpSyntax(snapshot, path);
  return syntax && { ...syntax, path, isUnread: false, project: NO_PROJECT, objects: [], firstIndex: 0 };
}

export function toSourceLocation({ path, lines }: SourceFile, span: Span): Location {
  return { file: path, ...lines.range(span) };
}

/** Builds a block's objects, its own first, leaving each `${ }` as typed. */
export function buildBlockObjects({ path, tree, project }: SourceFile, block: Block): AlpObject[] {
  const build = new Build(createBuildSetting(path, tree, project));
  buildObject(build, block);
  return build.objects;
}

/**
 * Finds the objects whose fields an expression at the offset can name. A macro's template has one for each item. A
 * block that gave no object is built for the purpose. Between blocks, the block before counts.
 */
export function subjectsAt(source: SourceFile, offset: number): AlpObject[] {
  const top = source.tree.children.findLast(
    (child): child is Block => child.kind === 'Block' && child.start <= offset,
  );
  if (!top) return [];
  const holds = ({ node }: AlpObject): boolean => node.start === top.start || touches(node, offset);
  const live = source.objects.filter(holds);
  const around = live.length > 0 ? live : buildBlockObjects(source, top).filter(holds);
  const innermost = around.reduce((start, { node }) => Math.max(start, node.start), 0);
  return around.filter(({ node }) => node.start === innermost);
}

/** What people call an object, when that is not its id. */
export function getObjectTitle({ data }: AlpObject): string | undefined {
  return [data.name, data.title, data.key].find((value) => typeof value === 'string');
}
