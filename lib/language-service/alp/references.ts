import type { Model } from '../../alp/model';
import type { Snapshot } from '../../analysis/snapshot';
import { locationOf, sourceOf } from '../../analysis/source';
import type { Location, Position } from '../../core/text/span';
import { mentionAt } from './mentions';
import { type IdSymbol, mentionsOfSymbol, symbolOf } from './symbols';

/** Every place that names the id at a position: its declarations, then its uses. */
export function references(snapshot: Snapshot, file: string, position: Position): Location[] {
  const { model } = snapshot.analysis;
  const source = sourceOf(snapshot, file);
  const mention = source && mentionAt(source, source.lines.offset(position));
  const symbol = mention && symbolOf(model, mention);
  if (!symbol) return [];
  const written = mentionsOfSymbol(model, symbol)
    .sort((a, b) => Number(b.role === 'declaration') - Number(a.role === 'declaration'))
    .map((found) => locationOf(found.source, found));
  return [...written, ...computedUses(model, symbol)];
}

/** References that reach the object through a `${ }`. */
function computedUses(model: Model, { project, type, id, duplicate }: IdSymbol): Location[] {
  const object = duplicate ?? project.byId.get(id)?.find((candidate) => candidate.type === type);
  const found = new Map<object, Location>();
  for (const { file, references: uses } of object ? model.objects : []) {
    for (const { node, target } of uses) {
      const source = target === object && node.expressions ? model.files.get(file) : undefined;
      if (source) found.set(node, locationOf(source, node));
    }
  }
  return [...found.values()];
}
