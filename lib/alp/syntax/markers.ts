import { quote, replaceFix } from '../../core';
import { isBlank, isLowercaseName, isQuote, toLowercaseName } from './characters';
import { internKey } from './keys';
import type { Reader } from './reader';
import { invalid, readBare } from './scalars';
import { findClosingQuote, readString } from './strings';
import { type Block, nameSpan, type Scalar } from './tree';

/** marker ::= "@" type (" "+ inline_id)? */
export function readMarker(reader: Reader): Block {
  const { start } = reader;
  const typeEnd = wordEnd(reader, start);
  const type = internKey(reader.source, start + 1, typeEnd);
  const block: Block = { kind: 'Block', start, end: typeEnd, type, inlineId: null, children: [] };
  if (!isLowercaseName(type)) reportType(reader, block);
  if (reader.finishesLineOrHash(typeEnd)) return block;

  block.inlineId = readInlineId(reader, reader.skipBlanks(typeEnd), type === '');
  block.end = block.inlineId.end;
  if (reader.finishesLineOrHash(block.end)) return block;
  const extra = { start: reader.skipBlanks(block.end), end: reader.end };
  if (isLowercaseName(type)) {
    const found = quote(reader.source.slice(extra.start, extra.end));
    const message = `Expected the line to end after the id, found ${found}. An id holds no spaces, and properties go on their own lines.`;
    reader.report('invalid-block-marker', extra, message);
  }
  block.inlineId.kind = 'Invalid';
  block.end = extra.end;
  reader.keep('Skipped', extra.start, extra.end);
  return block;
}

function readInlineId(reader: Reader, start: number, isTypeMissing: boolean): Scalar {
  if (isTypeMissing) return invalid(reader, start, wordEnd(reader, start));
  const close = isQuote(reader.at(start)) ? findClosingQuote(reader, start) : -1;
  if (close !== -1) return readString(reader, start, close, 'setting');
  const hasInterpolation = reader.dollars.next(start) < reader.end;
  const end = hasInterpolation ? reader.textEnd(start) : wordEnd(reader, start);
  return readBare(reader, start, end, 'setting');
}

function wordEnd(reader: Reader, start: number): number {
  let end = start;
  while (end < reader.end && !isBlank(reader.at(end))) end++;
  return end;
}

/** The type that a malformed marker such as `@Task` or `@task:` most likely means. */
export function intendedType(block: Block): string {
  return isLowercaseName(block.type)
    ? block.type
    : toLowercaseName(block.type, block.type.includes('_') ? '_' : '-');
}

function reportType(reader: Reader, block: Block): void {
  const suggestion = intendedType(block);
  const isFixable = isLowercaseName(suggestion);
  const found = block.type === '' ? 'nothing' : quote(block.type);
  const advice = isFixable
    ? `Write ${quote(`@${suggestion}`)}.`
    : 'Write one straight after it, as in `@task`.';
  const at = nameSpan(block);
  const message = `Expected a lowercase block type after \`@\`, found ${found}. ${advice}`;
  const marker = `@${suggestion}`;
  const fix = isFixable ? replaceFix(`Write ${quote(marker)}`, 'guess', at, marker) : undefined;
  reader.report('invalid-block-type', at, message, fix);
}
