import type { Model } from '../../alp/model';
import { findById, findTarget } from '../../alp/project/queries';
import { getSourceFile, type Snapshot, toSourceLocation } from '../../analysis';
import type { Location, Position } from '../../core';
import { mentionAt } from './mentions';
import { findSymbolMentions, type IdSymbol, resolveSymbol } from './symbols';

/** Every place that names the id at a position: its declarations, then its uses. */
export function references(
  snapshot: Snapshot,
  file: string,
  position: Position,
  usesOnly = false,
): Location[] {
  const { model } = snapshot.analysis;
  const source = getSourceFile(snapshot, file);
  const mention = source && mentionAt(source, source.lines.offset(position));
  const symbol = mention && resolveSymbol(model, mention);
  if (!symbol) return [];
  const written = findSymbolMentions(model, symbol)
    .filter(({ role }) => !usesOnly || role !== 'declaration')
    .sort((a, b) => Number(b.role === 'declaration') - Number(a.role === 'declaration'))
    .map((found) => toSourceLocation(found.source, found));
  return [...written, ...computedUses(model, symbol)];
}

/** References that reach the object through a `${ }`. */
function computedUses(model: Model, { project, type, id, duplicate }: IdSymbol): Location[] {
  const object = duplicate ?? findById(model, project, id).find((candidate) => candidate.type === type);
  const found = new Map<object, Location>();
  for (const user of object ? model.objects : []) {
    for (const use of user.references) {
      const { node } = use;
      const source =
        node.expressions && findTarget(model, user, use) === object && model.files.get(user.file);
      if (source) found.set(node, toSourceLocation(source, node));
    }
  }
  return [...found.values()];
}
