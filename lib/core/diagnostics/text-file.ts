import { TOO_MANY_PARTS } from '../budget';
import { inMebibytes, LIMITS } from '../limits';
import { LineIndex } from '../text/line-index';
import { decodeUtf8, utf8Length } from '../text/strings';
import { type Finding, finding } from './diagnostic';

/** One version of one file of the input, given as text or as bytes. */
export class TextFile {
  readonly text: string;
  readonly lines: LineIndex;
  readonly isUtf8: boolean;

  constructor(
    readonly path: string,
    readonly content: string | Uint8Array,
    earlier?: TextFile,
  ) {
    const decoded = typeof content === 'string' ? content : decodeUtf8(content);
    this.isUtf8 = decoded !== undefined;
    this.text = typeof content === 'string' ? content : (decoded ?? new TextDecoder().decode(content));
    this.lines = new LineIndex(this.text, earlier?.lines);
  }
}

/** Returns an error for a file that is over the size limit. */
export function detectOversizedFile(text: string): Finding | undefined {
  // A UTF-16 unit is at most three bytes, so most files need no measuring.
  const size = text.length * 3 > LIMITS.fileSize ? utf8Length(text) : 0;
  if (size <= LIMITS.fileSize) return undefined;
  const message = `Expected a file of at most ${inMebibytes(LIMITS.fileSize)}, found ${inMebibytes(size)}. Split it into smaller files.`;
  return finding('file-too-large', { start: 0, end: 0 }, message);
}

export function tooManyPartsFinding(): Finding {
  const message = `Expected a file of ${TOO_MANY_PARTS}, found more. Split it into smaller files.`;
  return finding('file-too-large', { start: 0, end: 0 }, message);
}

/** Builds the error for bytes that are not UTF-8. Latin-1 and similar files are still readable enough to check. */
export function wrongEncodingFinding(text: string): Finding {
  const start = text.indexOf('\uFFFD');
  const message =
    'Expected UTF-8, found bytes of another encoding. Save the file again with the encoding UTF-8.';
  return finding('invalid-utf8', { start, end: start + 1 }, message);
}
