import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeUtf8 } from '../../../core';
import { type Call, define } from './call';

const STEPS_PER_CALL = 20;

export const CRYPTO_FUNCTIONS = [
  define('crypto.sha256', ['text'], "The SHA-256 of the text's UTF-8 bytes, in hexadecimal.", (call) =>
    bytesToHex(sha256(utf8ToBytes(readChargedText(call)))),
  ),
  define('crypto.base64', ['text'], "The text's UTF-8 bytes in Base64.", (call) => {
    const bytes = utf8ToBytes(readChargedText(call));
    call.budget.reserveText(Math.ceil(bytes.length / 3) * 4);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  }),
  define('crypto.base64Decode', ['text'], 'The UTF-8 text that the Base64 stands for.', (call) => {
    const text = decodeBase64(readChargedText(call));
    if (text === undefined) throw call.typeError(0, 'UTF-8 text in Base64');
    return text;
  }),
];

/** Reads the first argument at a higher charge, since work on bytes costs more than reading text. */
function readChargedText(call: Call): string {
  const text = call.text(0);
  call.budget.spend(STEPS_PER_CALL);
  call.budget.spendOnText(text.length * 2);
  return text;
}

function decodeBase64(text: string): string | undefined {
  try {
    return decodeUtf8(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
