import type { Model, SourceFile } from '../../alp/model';
import { type Shape, scalarType } from '../../alp/objects/shape';
import { DIRECTIVES } from '../../alp/schema/directives';
import { getMeanings } from '../../alp/schema/docs/lookup';
import { QUALIFIERS } from '../../alp/schema/qualifiers';
import { STATUS_MARKERS } from '../../alp/schema/statuses';
import type { ObjectType } from '../../alp/schema/types';
import { classifyScalar, splitReference } from '../../alp/syntax/forms';
import { getSourceFile, type Snapshot, subjectsAt } from '../../analysis';
import {
  directiveRoute,
  EXPRESSIONS_ROUTE,
  type Position,
  type Span,
  SYNTAX_ROUTE,
  touches,
  typeRoute,
} from '../../core';
import { bold, code, escapeMarkdownText, paragraphs, prose, readMore } from '../markdown';
import type { Hover } from '../types';
import { findComputedTargets, findImportedFile } from './definition';
import { documentDirective, documentField, documentObject, documentType } from './descriptions';
import { documentExpression } from './hover-expression';
import { type Mention, mentionAt } from './mentions';
import {
  type Caveat,
  documentCaveat,
  findDirectiveCaveat,
  findFieldCaveat,
  findTypeCaveat,
  findValueCaveat,
} from './portability';
import { type Site, siteAt } from './sites';
import { resolveMention, resolveSymbol } from './symbols';

interface Explanation {
  text: string;
  /** The reference page to link to. */
  route?: string;
  /** The span to highlight, if it is not the whole word or value. */
  span?: Span;
}

type ValueSite = Extract<Site, { kind: 'value' }>;

export function hover(snapshot: Snapshot, file: string, position: Position, site: string): Hover | undefined {
  const source = getSourceFile(snapshot, file);
  if (!source) return undefined;
  const offset = source.lines.offset(position);
  const found = siteAt(source, offset);
  if (!found) return undefined;
  const explained =
    found.kind === 'value' ? explainValue(snapshot, source, found, offset) : explainName(source, found);
  if (!explained) return undefined;
  const { text, route, span = found.span } = explained;
  const contents = paragraphs(text, route && readMore(site, route));
  return { contents, range: source.lines.range(span) };
}

function explainName({ tree }: SourceFile, site: Exclude<Site, ValueSite>): Explanation | undefined {
  const { shape, block } = site;
  const { owner, field } = shape;
  const explain = (text: string, caveat: Caveat | undefined, route = getShapeRoute(shape)): Explanation => ({
    text: paragraphs(text, documentCaveat(caveat)),
    route,
  });
  if (site.kind === 'marker') {
    const isNested = block !== undefined && !tree.children.includes(block);
    return owner && explain(documentType(owner), findTypeCaveat(owner, isNested));
  }
  if (site.kind === 'key') return field && explain(documentField(site.key, field), findFieldCaveat(shape));
  const { name, inBlock } = site.directive;
  const directive = DIRECTIVES.get(name);
  if (!directive) return undefined;
  return explain(
    documentDirective(name, directive),
    findDirectiveCaveat(name, directive, inBlock),
    directiveRoute(name),
  );
}

function explainValue(
  snapshot: Snapshot,
  source: SourceFile,
  site: ValueSite,
  offset: number,
): Explanation | undefined {
  const { node, shape, directive } = site;
  const embedded = node.expressions?.find((candidate) => touches(candidate, offset));
  if (embedded) {
    const text = documentExpression(snapshot, source, embedded, offset);
    return { text, route: EXPRESSIONS_ROUTE, span: embedded };
  }
  if (directive?.name === 'import') {
    const path = findImportedFile(snapshot, source, node);
    return path === undefined ? undefined : { text: `Loads ${code(path)}`, route: directiveRoute('import') };
  }

  const qualifier = splitReference(node.value)?.qualifier ?? '';
  const start = node.start + node.text.lastIndexOf(qualifier);
  if (QUALIFIERS.has(qualifier) && offset >= start) {
    const span = { start, end: start + qualifier.length };
    return { text: meaning(qualifier, QUALIFIERS), route: typeRoute('dependency', 'type'), span };
  }
  const mention = mentionAt(source, offset);
  if (mention) return explainId(snapshot.analysis.model, mention);
  const [target] = findComputedTargets(snapshot.analysis.model, source, node);
  if (target) return { text: documentObject(target), route: getTypeRoute(target.definition) };

  const type = scalarType(shape);
  const caveat = documentCaveat(findValueCaveat(shape, node.value, shape.field?.type.kind === 'List'));
  if (type.kind === 'Enum' && type.values.has(node.value)) {
    const route = directive ? directiveRoute(directive.name) : getShapeRoute(shape);
    return { text: paragraphs(meaning(node.value, type.values), caveat), route };
  }
  const isStatus = (type.kind === 'Status' || type.kind === 'Any') && classifyScalar(node.value) === 'Status';
  const marker = isStatus ? STATUS_MARKERS.get(node.value.slice(0, 3)) : undefined;
  if (!marker) return undefined;
  const text = paragraphs(`${code(node.value.slice(0, 3))} **${marker.name}**`, prose(marker.doc), caveat);
  return { text, route: SYNTAX_ROUTE };
}

function explainId(model: Model, mention: Mention): Explanation | undefined {
  const object =
    mention.role === 'id'
      ? resolveMention(model, mention)
      : mention.role === 'declaration' &&
        subjectsAt(mention.source, mention.start).find(({ type }) => type === mention.type);
  if (object) {
    const isDraft = !model.objects.includes(object);
    const note = isDraft && 'This block gives no object as things stand, as when a false `!if` removes it.';
    const text = paragraphs(documentObject(object), note);
    return { text, route: getTypeRoute(object.definition), span: mention };
  }
  const symbol = resolveSymbol(model, mention);
  return symbol && { text: `${bold(symbol.id)} · ${escapeMarkdownText(symbol.type)}`, span: mention };
}

function meaning(value: string, values: ReadonlySet<string>): string {
  return paragraphs(bold(value), prose(getMeanings(values).get(value) ?? ''));
}

function getShapeRoute({ owner, path }: Shape): string | undefined {
  return getTypeRoute(owner, path[0]);
}

/** A custom type has no page of its own, so it leads to the page on defining one. */
function getTypeRoute(type: ObjectType | undefined, field?: string): string | undefined {
  if (!type) return undefined;
  return type.origin === 'custom' ? typeRoute('type') : typeRoute(type.name, field);
}
