import { fieldsAt, itemShape } from '../../alp/objects/shape';
import { CORE_TYPES } from '../../alp/schema/core-types';
import { DIRECTIVES } from '../../alp/schema/directives';
import { getLineText } from '../lines';
import {
  getIndent,
  isBlank,
  listUnsetKeys,
  MARGIN,
  type Parent,
  type TypedLine,
  takesItems,
  takesKeys,
} from './parents';

/** Finds the indentation that Enter gives a line. */
export function findNewIndent({
  lines,
  line,
  parents,
}: Pick<TypedLine, 'lines' | 'line' | 'parents'>): number {
  const [inner = MARGIN] = parents;
  let last = line - 1;
  while (last > 1 && isBlank(lines, last)) last--;
  const above = getLineText(lines, last);
  if (inner.holds !== 'text' && inner.holds !== 'inline')
    return above.trimStart().startsWith('//') ? getIndent(above) : inner.indent;
  // A blank line may end the text, so the next starts outside it. `findLineIndent` takes prose back in.
  if (inner.holds === 'text' && last < line - 1 && last !== inner.level?.line && !goesOn(lines, line, inner))
    return inner.level?.indent ?? 0;
  return last === inner.level?.line ? inner.indent : getIndent(above);
}

/** Whether more of a parent's lines follow. */
function goesOn(lines: TypedLine['lines'], line: number, parent: Parent): boolean {
  let next = line + 1;
  while (next < lines.lineCount && isBlank(lines, next)) next++;
  return !isBlank(lines, next) && getIndent(getLineText(lines, next)) >= parent.indent;
}

/** Takes off the indentation that Enter gave, if the line's first character shows that the user typed theirs too. */
export function removeDoubledIndent(at: TypedLine): number {
  const { indent, parents } = at;
  const [inner = MARGIN] = parents;
  const given = findNewIndent(at);
  const own = indent - given;
  if (own <= 0) return indent;
  // In text and in brackets, a little more indentation is meant as typed.
  if (inner.holds === 'text' || inner.holds === 'inline') {
    const isKey = own === inner.level?.indent && given < inner.indent;
    return own >= inner.indent || (isKey && !/^[A-Z]/.test(at.typed)) ? own : indent;
  }
  return own;
}

/**
 * Finds the indentation that suits a line, going by how it starts. A line that is valid where it is stays there.
 * `isEnded` says that Enter was pressed, so the last word will not grow.
 */
export function findLineIndent(at: TypedLine, isEnded: boolean): number {
  const { indent, typed, parents, lines, line } = at;
  const [inner = MARGIN] = parents;
  if (inner.holds === 'inline') return /^[\]}]$/.test(typed) ? (inner.level?.indent ?? indent) : indent;
  if (inner.holds !== 'text') return findParent(at, isEnded)?.indent ?? indent;

  const key = /^(?:- )?([\w-]+):$/.exec(typed)?.[1];
  const isField = key !== undefined && parents.some((parent) => listUnsetKeys(at, parent).includes(key));
  if (indent >= inner.indent) {
    const isLast = inner.level?.line !== line - 1 && !goesOn(lines, line, inner);
    // A field after a marker in the text is part of an example.
    const text = lines.text.slice(lines.lineSpan(inner.level?.line ?? line).end, lines.lineSpan(line).start);
    const leaves = isField && isLast && typed === `${key}:` && !/^ *@/m.test(text);
    return (leaves ? findParent(at, isEnded)?.indent : undefined) ?? indent;
  }
  if (isBlank(lines, line - 1) && isProse(at, isEnded)) return inner.indent;
  const isOpenWord = !isEnded && /^[@!][\w-]*$/.test(typed);
  return isOpenWord ? indent : (findParent(at, isEnded)?.indent ?? indent);
}

/** Whether a line can no longer become a key, a marker, a directive, a separator or a comment. */
function isProse({ typed, types, parents }: TypedLine, isEnded: boolean): boolean {
  const [, sigil, name = '', next] = /^([@!]?)([a-z][\w-]*)(.?)/.exec(typed) ?? [];
  if (sigil === undefined) {
    if (typed.startsWith('- ')) return !parents.some(takesItems);
    return !/^(?:\/\/|(?:[@!/]|-{1,3})$)/.test(typed);
  }
  if (next === '' && !isEnded) return false;
  return sigil === '@' ? !types.has(name) : sigil === '!' ? !DIRECTIVES.has(name) : next !== ':';
}

function findParent(at: TypedLine, isEnded: boolean): Parent | undefined {
  const { typed } = at;
  if (typed === '---') return MARGIN;
  const [, sigil, name = '', end] = /^([@!])([\w-]*)([: ]?)/.exec(typed) ?? [];
  if (sigil) {
    const isWhole = isEnded || end !== '';
    if (typed !== sigil + name + end && !(isEnded && end !== '')) return undefined;
    const matches = (other: string) => (isWhole ? other === name : other.startsWith(name));
    return sigil === '@' ? findMarkerParent(at, matches, isWhole) : findDirectiveParent(at, matches, isWhole);
  }
  if (isEnded) return undefined;
  if (typed === '- ') return choose(at, takesItems);
  const [, dash, key] = /^(- )?([\w.-]+):$/.exec(typed) ?? [];
  if (key === undefined) return undefined;
  const here = at.parents.find(({ indent }) => indent === at.indent);
  if (dash) {
    const hasKey = (parent: Parent) =>
      takesItems(parent) && fieldsAt(itemShape(parent.shape))?.has(key) === true;
    return here?.holds === 'nothing' ? here : choose(at, hasKey);
  }
  // A map that the schema does not describe takes any key.
  if (here && takesKeys(here) && !fieldsAt(here.shape)) return here;
  return choose(at, (parent) => listUnsetKeys(at, parent).includes(key)) ?? choose(at, takesKeys);
}

/** Chooses the nearest parent that fits: the line's own, then those around it, then those that it has left. */
export function choose(
  { parents, indent }: TypedLine,
  fits: (parent: Parent) => boolean,
): Parent | undefined {
  return parents.find((parent) => parent.indent <= indent && fits(parent)) ?? parents.findLast(fits);
}

function findMarkerParent(
  at: TypedLine,
  matches: (name: string) => boolean,
  isWhole: boolean,
): Parent | undefined {
  const { types, parents, indent } = at;
  const here = parents.find((parent) => parent.indent <= indent);
  if (here?.holds === 'nothing' && here.shape.type?.kind === 'Template') return here;
  // `@scope/name` is a key in a map of packages.
  if (!isWhole && here?.shape.type && takesKeys(here) && !fieldsAt(here.shape)) return undefined;

  const needsParent = (name: string) => matches(name) && types.get(name)?.nestedOnly === true;
  // After a blank line people start a new object, unless it needs no id or they have nested one like it.
  const isApart = (name: string) =>
    followsBlankLine(at) &&
    CORE_TYPES.get(name)?.idRule === 'required' &&
    !parents.some(
      ({ level, shape }) => level?.kind === 'block' && level.indent > 0 && shape.owner?.name === name,
    );
  const fits = (name: string) => matches(name) && !isApart(name);
  const nests = ({ level, shape: { owner } }: Parent) =>
    level?.kind === 'block' && (owner ? owner.nests.some(fits) : [...types.keys()].some(needsParent));
  if (isWhole && [...types.keys()].some(needsParent)) return choose(at, nests);
  return parents.find((parent) => parent.indent <= indent && nests(parent)) ?? MARGIN;
}

/** Whether a blank line stands above the line, or above the comments and `!if` that go with it. */
function followsBlankLine({ lines, line }: TypedLine): boolean {
  let above = line - 1;
  while (above > 0 && /^ *(?:\/\/|!if\b)/.test(getLineText(lines, above))) above--;
  return above > 0 && isBlank(lines, above);
}

function findDirectiveParent(
  at: TypedLine,
  matches: (name: string) => boolean,
  isWhole: boolean,
): Parent | undefined {
  const places = [...DIRECTIVES].filter(([name]) => matches(name)).map(([, { place }]) => place);
  if (places.length === 0) return undefined;
  if (places.every((place) => place === 'file')) return MARGIN;
  if (at.indent === 0 && !(isWhole && places.includes('block'))) return MARGIN;
  return choose(at, ({ level, shape }) => level?.kind === 'block' && !shape.owner?.items);
}
