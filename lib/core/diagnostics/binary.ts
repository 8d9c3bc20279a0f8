// biome-ignore-all lint/suspicious/noControlCharactersInRegex: They are what tells binary data from text.
import { type Finding, finding } from './diagnostic';

// These checks read decoded text, where U+FFFD stands for a bad byte, so text and bytes get the same answer.

const SAMPLE_LENGTH = 1024;
const MIN_CONTROLS = 4;
const MIN_CONTROL_SHARE = 0.05;
const CONTROLS = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

const SIGNATURES: readonly [start: RegExp, name: string][] = [
  [/^PK(\x03\x04|\x05\x06)/, 'a zip archive'],
  [/^\x1f\uFFFD/, 'gzip data, such as an Ableton Live pack'],
  [/^%PDF-/, 'a PDF document'],
];

/** ASCII padded with NULs, in either byte order. A byte order mark decodes as two U+FFFDs. */
const WIDE_ENCODINGS: readonly [start: RegExp, name: string][] = [
  [/^(\0\0)?(\uFFFD\uFFFD)?\0{0,3}([\t-~]\0\0\0){2}/, 'UTF-32'],
  [/^\uFFFD\uFFFD$|^(\uFFFD\uFFFD(?!\uFFFD\uFFFD).*|\uFEFF?\0?)([\t-~]\0){2}/s, 'UTF-16'],
];

/** Returns an error for a file that cannot be read as UTF-8 text at all. */
export function detectBinaryFile(text: string): Finding | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const findName = (table: typeof SIGNATURES) => table.find(([start]) => start.test(sample))?.[1];
  const encoding = findName(WIDE_ENCODINGS);
  const format = encoding ?? findName(SIGNATURES) ?? (isBinary(text, sample) ? 'binary data' : undefined);
  if (format === undefined) return undefined;
  const message = encoding
    ? `Expected UTF-8, found what looks like ${encoding}. Save the file again with the encoding UTF-8.`
    : `Expected UTF-8 text, found ${format}, so the file was not read. Restore its text, or move it out of the project.`;
  return finding('invalid-utf8', { start: 0, end: 1 }, message);
}

/** A stray control character in a text file is not enough: it is better reported where it stands. */
function isBinary(text: string, sample: string): boolean {
  const controls = sample.match(CONTROLS)?.length ?? 0;
  return (
    controls >= Math.max(MIN_CONTROLS, sample.length * MIN_CONTROL_SHARE) ||
    /^(?![@!/#\uFEFF]).*\0/.test(sample) ||
    (text.includes('\0') && text.includes('\uFFFD'))
  );
}
