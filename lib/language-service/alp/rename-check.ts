import type { Model } from '../../alp/model';
import { findById, getTargetIndex } from '../../alp/project/queries';
import { analyzeVariant, getProfile, type Snapshot, toSourceLocation, withoutSettings } from '../../analysis';
import {
  applyEdits,
  type Diagnostic,
  type Edit,
  isError,
  isPortableCode,
  type Location,
  NONE,
  quote,
  type Span,
} from '../../core';
import { checkPortable } from '../../portable';
import { locateInObject } from './definition';
import type { Mention } from './mentions';
import {
  getDeclarationsById,
  getMentionsById,
  type IdSymbol,
  isAmbiguous,
  isSameSymbol,
  resolveSymbol,
} from './symbols';

/** Returns a refusal if the id is taken, by an object or by a block that `!if` may bring back. */
export function findIdConflict(model: Model, { project, type }: IdSymbol, id: string): string | undefined {
  const live = findById(model, project, id).find((object) => object.type === type);
  const written = getDeclarationsById(model, id).find(
    (mention) => mention.source.project === project && mention.type === type,
  );
  const [place] = written ? [toSourceLocation(written.source, written)] : locateInObject(model, live, 'id');
  return place && `Another ${type} has the id ${quote(id)}, in ${describeLocation(place)}.`;
}

/** Describes what else the edits would change. It analyses the edited tree, so as not to repeat the lookup rules. */
export function findRenameSideEffect(
  snapshot: Snapshot,
  edits: readonly Edit[],
  symbol: IdSymbol,
  id: string,
): string | undefined {
  // A problem that the settings hide is a side effect all the same.
  const plain = withoutSettings(snapshot);
  const before = plain.analysis;
  const after = analyzeVariant(plain, applyEdits(snapshot.files, edits)).analysis;
  return (
    findChangedObject(before.model, after.model, symbol.id) ??
    findChangedMention(before.model, after.model, symbol, id) ??
    findChangedReference(before.model, after.model) ??
    findNewProblem(before.diagnostics, after.diagnostics) ??
    findLostPortability(before.model, after.model, id, snapshot)
  );
}

function findChangedObject(before: Model, after: Model, id: string): string | undefined {
  const [longer, other] = before.objects.length < after.objects.length ? [after, before] : [before, after];
  const changed = longer.objects.find(({ type, file, node }, index) => {
    const counterpart = other.objects[index];
    const lineIn = (model: Model, { start }: Span) => model.files.get(file)?.lines.position(start).line;
    return (
      counterpart?.type !== type ||
      counterpart.file !== file ||
      lineIn(longer, node) !== lineIn(other, counterpart.node)
    );
  });
  const [place] = locateInObject(longer, changed);
  if (!place) return undefined;
  const outcome = longer === before ? 'be lost' : 'appear';
  return `The block in ${describeLocation(place)} would ${outcome}: an expression or a path depends on ${quote(id)}. Change that first.`;
}

/** Compares mentions as written, so it also covers text that yields no object, such as a removed block. */
function findChangedMention(before: Model, after: Model, symbol: IdSymbol, id: string): string | undefined {
  const renamed = getMentionsById(before, symbol.id).filter((old) =>
    isSameSymbol(resolveSymbol(before, old), symbol),
  );
  const earlier = [...renamed, ...getMentionsById(before, id)];
  const order = new Map([...before.files.keys()].map((file, index) => [file, index]));
  const rank = ({ source }: Mention): number => order.get(source.path) ?? 0;
  const inOrder = (a: Mention, b: Mention): number => rank(a) - rank(b) || a.start - b.start;
  const later = getMentionsById(after, id).toSorted(inOrder);
  const meaning = (model: Model, mention: Mention | undefined): string => {
    const meant = mention && resolveSymbol(model, mention);
    return meant ? `${model.projects.indexOf(meant.project)} ${meant.type}` : '';
  };

  for (const [index, mention] of earlier.sort(inOrder).entries()) {
    const counterpart = later[index];
    const reference = () => `The reference in ${describeLocation(toSourceLocation(mention.source, mention))}`;
    if (counterpart && isAmbiguous(after, counterpart) && !isAmbiguous(before, mention))
      return `${reference()} would become ambiguous: objects of two types would have the id ${quote(id)}.`;
    if (meaning(before, mention) === meaning(after, counterpart)) continue;
    return mention.id === id
      ? `${reference()} names ${quote(id)} already, and would come to mean this ${symbol.type}.`
      : `${reference()} would no longer mean this ${symbol.type}, if that were called ${quote(id)}.`;
  }
  return undefined;
}

function findChangedReference(before: Model, after: Model): string | undefined {
  for (const [index, { file, references }] of before.objects.entries()) {
    const later = after.objects[index]?.references ?? [];
    const changed = references.find(
      (reference, at) =>
        getTargetIndex(before, index, reference) !==
        (later[at] ? getTargetIndex(after, index, later[at]) : NONE),
    );
    const source = changed && before.files.get(file);
    if (source)
      return `The reference in ${describeLocation(toSourceLocation(source, changed.node))} would change its target: it, or the id that it names, is put together by a \`\${ }\`. Write that out first.`;
  }
  return undefined;
}

function findNewProblem(before: readonly Diagnostic[], after: readonly Diagnostic[]): string | undefined {
  // A reference to the wrong type was already unresolved, so it is no new problem if it now dangles.
  const known = new Set(
    before.map(({ file, line, code }) => `${line} ${code === 'wrong-reference-type' ? '*' : code} ${file}`),
  );
  // `findLostPortability` judges the portable profile's problems, in every profile.
  const added = after.find(
    ({ file, line, code }) =>
      !isPortableCode(code) && !known.has(`${line} ${code} ${file}`) && !known.has(`${line} * ${file}`),
  );
  return added && `That would cause a problem in ${describeLocation(added)}. ${added.message}`;
}

/**
 * Returns a refusal if ALP's official parser would fare worse with a file. Where its problems are shown, any new kind
 * of them counts, even in a file that it rejects already.
 */
function findLostPortability(
  before: Model,
  after: Model,
  id: string,
  snapshot: Snapshot,
): string | undefined {
  for (const file of after.files.values()) {
    if (file.objects === before.files.get(file.path)?.objects) continue;
    const known = [...new Set(checkPortable(before, file.path, []).map(({ code }) => code))];
    const isShown = getProfile(snapshot, file.path) === 'portable';
    const wasRejected = known.some((code) => isError(code, 'portable'));
    const added = checkPortable(after, file.path, []).find(({ code }) =>
      isShown ? !known.includes(code) : known.length === 0 || (!wasRejected && isError(code, 'portable')),
    );
    if (!added) continue;
    const advice = id.includes('_') ? ` Try ${quote(id.replaceAll('_', '-'))}.` : '';
    return `That would not be portable in ${describeLocation(toSourceLocation(file, added))}. ${added.message}${advice}`;
  }
  return undefined;
}

function describeLocation({ file, line }: Location): string {
  return `${quote(file)}, line ${line}`;
}
