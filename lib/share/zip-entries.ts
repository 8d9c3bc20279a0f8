import { Inflate, ZipPassThrough } from 'fflate';
import { inMebibytes, LIMITS } from '../core/limits';
import { decodeUtf8 } from '../core/text';
import type { Candidate } from './intake';

// fflate's own readers cut an entry to its declared size without a word, or expand it without a bound.
// So the zip's directory is read here (PKWARE's APPNOTE, section 4.3), and fflate inflates piece by piece.

const END = { signature: 0x06054b50, length: 22, longestComment: 0xffff };
const ZIP64_LOCATOR = { signature: 0x07064b50, length: 20 };
const DIRECTORY_ENTRY = { signature: 0x02014b50, length: 46 };
const LOCAL_HEADER_LENGTH = 30;
const SEE_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const SYMBOLIC_LINK = 0o12;
/** Deflate expands about a thousandfold at most, so one piece passes a limit by little. */
const PIECE = 4096;
/** Counts refused entries too, so that a zip full of them is refused quickly. */
const MOST_EXPANDED = LIMITS.treeSize * 4;
/** The upper half of code page 437, in which a name is written when it is not UTF-8. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';

interface Entry {
  path: string;
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  obstacle: string | undefined;
}

/** A zip's comment and entries, folders among them. Nothing is expanded until it is read. Throws for what is no zip. */
export async function listZip(zip: Blob): Promise<{ comment: string | undefined; entries: Candidate[] }> {
  const tail = await viewOf(zip, Math.max(0, zip.size - END.length - END.longestComment), zip.size);
  let end = tail.byteLength - END.length;
  while (end >= 0 && tail.getUint32(end, true) !== END.signature) end--;
  if (end < 0) throw new Error('It is not a zip, or its end is missing.');

  let [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  const locator = end - ZIP64_LOCATOR.length;
  if (locator >= 0 && tail.getUint32(locator, true) === ZIP64_LOCATOR.signature) {
    const record = await viewOf(zip, long(tail, locator + 8), long(tail, locator + 8) + 56);
    [size, start] = [long(record, 40), long(record, 48)];
  }
  const budget = { left: MOST_EXPANDED };
  const entries = Array.from(entriesIn(await viewOf(zip, start, start + size)), (entry) => ({
    path: entry.path,
    size: entry.size,
    read: () => expand(zip, entry, budget),
  }));
  return { comment: decodeUtf8(new Uint8Array(tail.buffer, end + END.length)), entries };
}

function* entriesIn(directory: DataView): Generator<Entry> {
  for (let at = 0; at < directory.byteLength; ) {
    const short = (offset: number): number => directory.getUint16(at + offset, true);
    const word = (offset: number): number => directory.getUint32(at + offset, true);
    if (at + DIRECTORY_ENTRY.length > directory.byteLength || word(0) !== DIRECTORY_ENTRY.signature)
      throw damaged();
    const extras = DIRECTORY_ENTRY.length + short(28);
    const extrasEnd = extras + short(30);
    if (at + extrasEnd > directory.byteLength) throw damaged();

    let zip64 = extras;
    while (zip64 + 4 <= extrasEnd && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
    let widened = 0;
    const widen = (value: number): number =>
      value === SEE_ZIP64 && zip64 + 12 <= extrasEnd
        ? long(directory, at + zip64 + 4 + 8 * widened++)
        : value;

    const name = new Uint8Array(directory.buffer, at + DIRECTORY_ENTRY.length, short(28));
    yield {
      // Finder writes UTF-8 without setting the flag that says so.
      path:
        decodeUtf8(name) ??
        Array.from(name, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join(''),
      size: widen(word(24)),
      packedSize: widen(word(20)),
      offset: widen(word(42)),
      method: short(10),
      checksum: word(16),
      obstacle: obstacleTo(short(8), short(10), word(38)),
    };
    at += extrasEnd + short(32);
  }
}

function obstacleTo(flags: number, method: number, attributes: number): string | undefined {
  if (flags & 1) return 'it is protected by a password';
  if (attributes >>> 28 === SYMBOLIC_LINK) return 'it is a symbolic link';
  return method === STORED || method === DEFLATED
    ? undefined
    : 'it is compressed by a method other than deflate';
}

async function expand(zip: Blob, entry: Entry, budget: { left: number }): Promise<Uint8Array> {
  if (entry.obstacle) throw new Error(entry.obstacle);
  const tooLarge = () => new Error(`it expands past ${inMebibytes(LIMITS.fileSize)}, the most a file may be`);
  if (entry.packedSize > LIMITS.fileSize * 2) throw tooLarge();
  const header = await viewOf(zip, entry.offset, entry.offset + LOCAL_HEADER_LENGTH);
  const start = entry.offset + LOCAL_HEADER_LENGTH + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = new Uint8Array((await viewOf(zip, start, start + entry.packedSize)).buffer);

  const pieces: Uint8Array[] = [];
  // It keeps the size and the CRC-32 of what passes through it.
  const tally = new ZipPassThrough('');
  tally.ondata = (_, piece) => {
    pieces.push(piece);
    budget.left -= piece.length;
  };
  const sink = entry.method === STORED ? tally : new Inflate((piece, isLast) => tally.push(piece, isLast));
  for (let at = 0; at < packed.length; at += PIECE) {
    if (budget.left < 0) throw new Error(`the zip expands past ${inMebibytes(LIMITS.treeSize)} before it`);
    sink.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    if (tally.size > LIMITS.fileSize) throw tooLarge();
  }
  if ((tally.crc ?? 0) >>> 0 !== entry.checksum) throw new Error('it is damaged, and fails its checksum');

  const bytes = new Uint8Array(tally.size);
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

async function viewOf(zip: Blob, start: number, end: number): Promise<DataView> {
  if (end > zip.size) throw damaged();
  return new DataView(await zip.slice(start, end).arrayBuffer());
}

function long(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function damaged(): Error {
  return new Error('The zip is damaged.');
}
