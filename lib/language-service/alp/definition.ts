import type { AlpObject, Model, SourceFile } from '../../alp/model';
import { locate } from '../../alp/objects/locate';
import { importTarget } from '../../alp/project/import-target';
import { createPluginFinder } from '../../alp/project/plugins';
import { findTarget, getObjects } from '../../alp/project/queries';
import type { Scalar } from '../../alp/syntax/tree';
import { getSourceFile, type Snapshot, subjectsAt, toSourceLocation } from '../../analysis';
import { isJsonObject, type Location, type Position } from '../../core';
import { getFileStart } from '../destinations';
import { mentionAt } from './mentions';
import { type Site, siteAt } from './sites';
import { findSymbolMentions, resolveMention, resolveSymbol } from './symbols';

/** Where the id, imported file, custom type or custom field at a position is declared. */
export function definition(snapshot: Snapshot, file: string, position: Position): Location[] {
  const { model } = snapshot.analysis;
  const source = getSourceFile(snapshot, file);
  if (!source) return [];
  const offset = source.lines.offset(position);
  const mention = mentionAt(source, offset);
  if (mention?.role === 'declaration') return [toSourceLocation(source, mention)];
  if (mention?.role === 'id') return locateInObject(model, resolveMention(model, mention), 'id');
  if (mention) {
    const symbol = resolveSymbol(model, mention);
    const declared = symbol && findSymbolMentions(model, symbol).find(({ role }) => role === 'declaration');
    return declared ? [toSourceLocation(declared.source, declared)] : [];
  }

  const site = siteAt(source, offset);
  if (site?.kind === 'marker' || site?.kind === 'key') return findCustomDeclaration(model, source, site);
  if (site?.kind !== 'value') return [];
  if (site.directive?.name === 'import') {
    const path = findImportedFile(snapshot, source, site.node);
    return path === undefined ? [] : [getFileStart(path)];
  }
  const places = findComputedTargets(model, source, site.node).flatMap((target) =>
    locateInObject(model, target, 'id'),
  );
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** Finds the targets of a reference that contains a `${ }`. In a template there is one for each item. */
export function findComputedTargets(model: Model, source: SourceFile, node: Scalar): AlpObject[] {
  if (!node.expressions) return [];
  return subjectsAt(source, node.start).flatMap((object) =>
    object.references.flatMap(
      (reference) => (reference.node.start === node.start && findTarget(model, object, reference)) || [],
    ),
  );
}

export function findImportedFile(
  { files, analysis }: Snapshot,
  source: SourceFile,
  node: Scalar,
): string | undefined {
  const target = importTarget(node.value, source.project.root);
  if (target.kind === 'registry') {
    const plugins = getObjects(analysis.model, source.project).filter(({ type }) => type === 'plugin');
    return createPluginFinder(plugins)(target.name)?.file;
  }
  return target.kind !== 'invalid' && Object.hasOwn(files, target.path) ? target.path : undefined;
}

export function locateInObject(
  model: Model,
  object: AlpObject | undefined,
  ...path: (string | number)[]
): Location[] {
  const source = object && model.files.get(object.file);
  return source ? [toSourceLocation(source, locate(object, ...path))] : [];
}

function findCustomDeclaration(model: Model, { project }: SourceFile, { shape }: Site): Location[] {
  const { owner, path } = shape;
  if (owner?.origin !== 'custom') return [];
  const declares = ({ type, data }: AlpObject): boolean => type === 'type' && data.type_name === owner.name;
  const declared =
    getObjects(model, project).find(declares) ?? getObjects(model, project.workspace).find(declares);
  if (path.length === 0) return locateInObject(model, declared, 'type_name');
  const properties = declared?.data.properties;
  const index = Array.isArray(properties)
    ? properties.findLastIndex((property) => isJsonObject(property) && property.name === path[0])
    : -1;
  return index === -1 ? [] : locateInObject(model, declared, 'properties', index, 'name');
}
