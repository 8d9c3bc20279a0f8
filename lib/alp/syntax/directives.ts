import { changeFix, nearest, quote, quoteAll } from '../../core';
import { DIRECTIVES } from '../schema/directives';
import { COLON, isBlank } from './characters';
import { expectSpaceAfter } from './keys';
import type { Reader } from './reader';
import { invalid } from './scalars';
import { type Directive, nameSpan } from './tree';
import { type Owner, readScalar } from './values';

/** directive ::= "!" name ":"? (" "+ value)? (" "+ "!integrity:" " "+ hash)? */
export function readDirective(
  reader: Reader,
  owner: Owner,
  inBlock: boolean,
  start = reader.start,
): Directive {
  let nameEnd = start + 1;
  while (nameEnd < reader.end && reader.at(nameEnd) !== COLON && !isBlank(reader.at(nameEnd))) nameEnd++;
  const name = reader.source.slice(start + 1, nameEnd);
  const hasColon = reader.at(nameEnd) === COLON;
  const end = hasColon ? nameEnd + 1 : nameEnd;
  const directive: Directive = { kind: 'Directive', start, end, name, inBlock, value: null, integrity: null };
  const isKnown = DIRECTIVES.has(name) || start !== reader.start;
  if (!isKnown) reportUnknown(reader, directive);
  else if (hasColon) expectSpaceAfter(reader, nameEnd);
  if (reader.finishesLine(end)) return directive;

  const valueStart = reader.skipBlanks(end);
  const integrity = name === 'import' ? findIntegrity(reader, valueStart) : -1;
  if (!isKnown) {
    directive.value = invalid(reader, valueStart, reader.textEnd(valueStart));
    reader.finishesLine(directive.value.end);
  } else if (integrity === -1) {
    const isExpression = DIRECTIVES.get(name)?.type.kind === 'Expression';
    directive.value = readScalar(reader, valueStart, owner, isExpression ? 'expression' : 'setting');
  } else {
    const lineEnd = reader.end;
    reader.end = reader.trimEnd(valueStart, integrity);
    directive.value = readScalar(reader, valueStart, owner, 'setting');
    reader.end = lineEnd;
    directive.integrity = readDirective(reader, owner, inBlock, integrity);
  }
  directive.end = (directive.integrity ?? directive.value).end;
  return directive;
}

/** Where `!integrity` follows a whole one-line target, or -1. */
function findIntegrity(reader: Reader, start: number): number {
  const match = /^(?:"[^"\\]*"|'[^'\\]*'|[^\s"'|>]\S*) +(?=!integrity(?::|\s|$))/.exec(
    reader.source.slice(start, reader.textEnd(start)),
  );
  return match ? start + match[0].length : -1;
}

function reportUnknown(reader: Reader, directive: Directive): void {
  const meant = nearest(directive.name, DIRECTIVES, { maxEdits: Math.ceil(directive.name.length / 3) });
  let advice = meant
    ? `Did you mean ${quote(`!${meant}`)}?`
    : `The directives are ${quoteAll([...DIRECTIVES.keys()], 'and')}.`;
  if (directive.name === 'integrity') advice = 'It belongs on the same line as its `!import`, after the URL.';
  const at = nameSpan(directive);
  const message = `Expected a known directive, found ${quote(`!${directive.name}`)}. ${advice}`;
  reader.report('unknown-directive', at, message, meant ? changeFix(at, `!${meant}`) : undefined);
}
