import { gzipSync } from 'node:zlib';

export interface ZipEntry {
  /** Bytes stand for a name in another encoding. No name is flagged as UTF-8. */
  name: string | Uint8Array;
  content: string | Uint8Array;
  /** The size to declare in place of the true one. */
  size?: number;
  extraField?: Uint8Array;
}

/** Little-endian numbers, each given as its width in bytes and its value. */
function pack(...fields: [number, number][]): Buffer {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );
}

/** A gzip file is a header of ten bytes, the deflated data, its CRC-32 and its size. */
function deflate(content: string | Uint8Array) {
  const gzip = gzipSync(content);
  return { data: gzip.subarray(10, -8), checksum: gzip.subarray(-8, -4) };
}

/** Info-ZIP's field that gives the true name of an entry whose own name is in a code page. */
export function unicodePathField(name: Uint8Array, path: string): Buffer {
  const body = Buffer.concat([pack([1, 1]), deflate(name).checksum, Buffer.from(path)]);
  return Buffer.concat([pack([2, 0x7075], [2, body.length]), body]);
}

/** Writes a zip, which may be invalid on purpose. It shares no code with the reader under test. */
export function buildZip(entries: readonly ZipEntry[] | Record<string, string | Uint8Array>): Buffer {
  const list: readonly ZipEntry[] = Array.isArray(entries)
    ? entries
    : Object.entries(entries).map(([name, content]) => ({ name, content }));
  const deflated = new Map<ZipEntry['content'], ReturnType<typeof deflate>>();
  const bodies: Buffer[] = [];
  const records: Buffer[] = [];
  let offset = 0;
  for (const { name, content, size = Buffer.byteLength(content), extraField = Buffer.of() } of list) {
    const { data, checksum } = deflated.get(content) ?? deflate(content);
    deflated.set(content, { data, checksum });
    const header = Buffer.concat([
      pack([2, 20], [2, 0], [2, 8], [4, 0]),
      checksum,
      pack([4, data.length], [4, size], [2, Buffer.byteLength(name)], [2, extraField.length]),
    ]);
    const label = Buffer.concat([Buffer.from(name), extraField]);
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), header, label, data]);
    bodies.push(body);
    records.push(Buffer.from('PK\x01\x02\x14\x03'), header, pack([6, 0], [4, 0], [4, offset]), label);
    offset += body.length;
  }
  const directory = Buffer.concat(records);
  const end = pack([4, 0], [2, list.length], [2, list.length], [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, directory, Buffer.from('PK\x05\x06'), end]);
}
