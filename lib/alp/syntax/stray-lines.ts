import { quote, replaceFix } from '../../core';
import { AT, BANG, COLON } from './characters';
import type { Frame } from './frames';
import { TOP_LEVEL } from './indentation';
import { reportKey, snakeCaseEnd } from './keys';
import type { Reader } from './reader';
import { invalid } from './scalars';
import type { Property } from './tree';

// Error recovery for lines that fit nowhere. Each `skip…` function returns the offset where reading stopped.

function lineText(reader: Reader): string {
  return quote(reader.source.slice(reader.start, reader.end));
}

/** Returns advice for a line that was copied from a document along with an example, such as a Markdown fence. */
function getPasteAdvice({ source, start, end }: Reader): string | undefined {
  const text = source.slice(start, end).trimEnd();
  if (/^(?:```|~~~)/.test(text)) return 'Remove this Markdown fence: only the lines inside it are ALP.';
  if (text === '...' || text === '…') return 'It stands for lines left out: write them, or remove it.';
  return undefined;
}

export function isSeparator(reader: Reader): boolean {
  const { source, start } = reader;
  return source.startsWith('---', start) && reader.textEnd(start) === start + 3;
}

/** Resumes at the next marker, directive or separator. */
export function skipOutsideBlock(reader: Reader): number {
  const advice =
    getPasteAdvice(reader) ??
    'Open a block above it with a marker such as `@task`, or make it a `//` comment.';
  if (reader.oddIndent !== -1) {
    reader.indentation.checkLine(TOP_LEVEL);
    delete reader.findings.at(-1)?.fixes;
  } else if (reader.indent > 0) {
    const message = `Expected a block marker before this indented line, found none. ${advice}`;
    reader.report('indented-outside-block', { start: reader.lineStart, end: reader.end }, message);
  } else {
    const message = `Expected a block marker or a directive, found ${lineText(reader)}. ${advice}`;
    reader.report('outside-block', reader, message);
  }
  return reader.skip(reader.start, () => {
    const first = reader.at(reader.start);
    if (reader.indent > 0) return true;
    return !(first === AT || first === BANG || isSeparator(reader) || reader.startsComment(reader.start));
  });
}

/** Resumes at the next line that is no deeper than the value's own. */
export function skipWrappedValue(reader: Reader, frame: Frame, looksLike: 'item' | 'text'): number {
  const message =
    looksLike === 'item'
      ? 'Expected the value above to end on its own line, found a list under it. To hold a list, leave nothing after the colon.'
      : `Expected the value above to end on its own line, found ${lineText(reader)} under it. For text of several lines, write \`|\` after the colon and indent the text under it.`;
  reader.report('wrapped-value', { start: reader.lineStart, end: reader.end }, message);
  return reader.skipDeeperThan(frame.container ? frame.expected : frame.indent);
}

/** Resumes at the next line that fits among the frame's children. */
export function skipMixedChild(reader: Reader, frame: Frame): number {
  const [wanted, found, advice] =
    frame.holds === 'items'
      ? ['a `- item`', 'a property', 'Put `- ` before it, or move it out of the list.']
      : ['`key: value`', 'a list item', 'Put the list under a key of its own.'];
  const message = `Expected ${wanted} under ${frame.parent()}, as on the lines before, found ${found}. ${advice}`;
  reader.report('mixed-children', reader, message);
  const { indent } = reader;
  const isItem = (): boolean => reader.source.startsWith('- ', reader.start);
  const wasItem = isItem();
  const isMarker = (): boolean => reader.at(reader.start) === AT && indent === 0;
  const isPartOfRun = () =>
    reader.indent > indent || (reader.indent === indent && isItem() === wasItem && !isMarker());
  return reader.skip(reader.start, isPartOfRun);
}

/** Reads a line among properties that has no `key:`. If it starts with a key, that field counts as present. */
export function readColonless(reader: Reader, frame: Frame): Property | undefined {
  const { source, start } = reader;
  const end = reader.textEnd(start);
  const keyEnd = snakeCaseEnd(reader, start);
  const spacedKey = /^[\w.-]+(?: [\w.-]+){1,3}(?=:(?: |$))/.exec(
    source.slice(start, Math.min(end, start + 80)),
  );
  if (spacedKey) {
    reportKey(reader, 'invalid-key', start, start + spacedKey[0].length);
    return undefined;
  }
  let valueStart = reader.skipBlanks(keyEnd);
  const hasSign = reader.at(valueStart) === COLON || source.charAt(valueStart) === '=';
  const runsIntoValue = valueStart === keyEnd && keyEnd < end && !hasSign;
  if (keyEnd === start || reader.indent < frame.expected || runsIntoValue) {
    const advice = getPasteAdvice(reader) ?? 'Remove the line, or make it a `//` comment.';
    const message = `Expected \`key: value\`, \`- item\`, \`@type\` or \`!directive\`, found ${lineText(reader)}. ${advice}`;
    reader.report('unexpected-line', reader, message);
    return undefined;
  }

  valueStart = Math.min(end, hasSign ? reader.skipBlanks(valueStart + 1) : valueStart);
  const key = source.slice(start, keyEnd);
  const found = keyEnd === end ? 'the end of the line' : quote(source.slice(keyEnd, end));
  const message = `Expected \`:\` straight after ${quote(key)}, found ${found}. Write ${quote(`${key}: value`)}.`;
  const gap = { start: keyEnd, end: valueStart };
  const fix = replaceFix('Put a colon after the key', 'guess', gap, valueStart === end ? ':' : ': ');
  reader.report('missing-colon', { start, end: keyEnd }, message, fix);
  reader.finishesLine(end);
  // The value's span includes an `=` or a misplaced colon, so that the tree stays lossless.
  const value = invalid(reader, Math.min(end, reader.skipBlanks(keyEnd)), end, source.slice(valueStart, end));
  return { kind: 'Property', start, end, key, value };
}
