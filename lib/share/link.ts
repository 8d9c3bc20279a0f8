import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import lzString from 'lz-string';
import { inMebibytes, LIMITS, tryParseJson } from '../core';
import { LinkError } from './link-error';
import { expandedLength } from './link-size';
import { type LinkState, malformed, readLinkState, tooLarge } from './link-state';

const CHECKSUM_LENGTH = 8;
// JSON doubles quotes, tabs and line ends; the rest is room for paths and settings.
export const MAX_JSON_LENGTH = LIMITS.linkText * 2.25;

/** The fragment `#v1/<payload>/<check>`. Throws a `LinkError` for a state that no link could open. */
export function encodeLink(state: LinkState): string {
  const json = JSON.stringify(readLinkState(state));
  if (json.length > MAX_JSON_LENGTH) throw jsonTooLarge();
  const payload = lzString.compressToEncodedURIComponent(json);
  return `#v1/${payload}/${computeChecksum(payload)}`;
}

/** Opens a fragment, with or without its `#`, or a whole URL. Throws a `LinkError` that names the cause. */
export function decodeLink(link: string): LinkState {
  const payload = checkedPayload(link);
  const length = expandedLength(payload, MAX_JSON_LENGTH);
  if (length === undefined) throw malformed('it cannot be decompressed');
  if (length > MAX_JSON_LENGTH) throw jsonTooLarge();
  return readLinkState(tryParseJson(lzString.decompressFromEncodedURIComponent(payload)));
}

function checkedPayload(link: string): string {
  // Chat and mail programs percent-encode a link, some of them more than once, and wrap and quote long lines.
  const unwrapped = link
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\r\n][\s>]*/g, '')
    .trim();
  const start = /(?:^|#) *v *(\d+) *(?:\/|$)/.exec(unwrapped);
  if (!start) {
    throw new LinkError('not-a-link', 'This is not a playground link: it has no part that starts with #v1/.');
  }
  if (start[1] !== '1') {
    throw Number(start[1]) > 1
      ? new LinkError('newer-format', 'The link is in a newer format than v1. Open it in a newer release.')
      : new LinkError('altered', 'The link was altered: it should start with #v1/.');
  }

  const [payload = '', tail = ''] = unwrapped.slice(start.index + start[0].length).split('/', 2);
  // Any text after the checksum belongs to the message around the link.
  const check = tail.replace(/\s/g, '').slice(0, CHECKSUM_LENGTH).toLowerCase();
  if (check.length < CHECKSUM_LENGTH) {
    throw new LinkError('cut', 'The link is cut short: its end is missing. Copy the whole link again.');
  }
  // A space comes from line wrapping, or from a `+` that was read as form data. The checksum tells which.
  const whole = [payload.replace(/\s/g, ''), payload.replaceAll(' ', '+')].find(
    (candidate) => computeChecksum(candidate) === check,
  );
  if (whole === undefined) {
    const message =
      'The link was altered: its content does not match its checksum. Copy the original link again.';
    throw new LinkError('altered', message);
  }
  if (/[^A-Za-z0-9+$-]/.test(whole)) throw malformed('it cannot be decompressed');
  return whole;
}

function computeChecksum(payload: string): string {
  return bytesToHex(sha256(utf8ToBytes(payload))).slice(0, CHECKSUM_LENGTH);
}

function jsonTooLarge(): LinkError {
  return tooLarge(`more than ${inMebibytes(MAX_JSON_LENGTH)} once written as JSON`);
}
