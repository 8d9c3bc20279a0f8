import { InvalidArgumentError, Option } from 'commander';
import { restoreFragment } from '../share';

export const DEFAULT_PORT = 3000;
export const LOOPBACK = '127.0.0.1';

export function addressAt(port: number, basePath = ''): string {
  return `http://${LOOPBACK}:${port}${basePath}/`;
}

export function baseOption(): Option {
  return new Option('--base <url>', 'where the playground is hosted')
    .default(addressAt(DEFAULT_PORT))
    .argParser(readBase);
}

/** Any absolute URL or path will do, and so will an empty base, which gives the fragment alone. */
function readBase(base: string): string {
  // A URL parser would take the host in `localhost:3000` for a scheme.
  if (/^[^/?#]*:\d+(?:[/?#]|$)/.test(base))
    throw new InvalidArgumentError(`Expected a scheme before the host, as in http://${base}`);
  if (/^[^/?#]*:\/\//.test(base) && !URL.canParse(base))
    throw new InvalidArgumentError('Expected an address such as https://example.org/playground/');
  return base;
}

/** The address at which the playground at `base` opens a link's fragment. */
export function toAddress(base: string, fragment: string): string {
  return restoreFragment(base).replace(/#.*/s, '') + fragment;
}
