/**
 * Matches an address up to a link's `#` that a mail program has percent-encoded, once or more, which makes the link
 * part of the path or query. The group is the page's own address, so replacing a match with `$1#` repairs the link.
 */
export const ENCODED_FRAGMENT = /^([^#]*?)%(?:25)*23(?=v\d+(?:\/|%(?:25)*2f))/i;

export function restoreFragment(address: string): string {
  return address.replace(ENCODED_FRAGMENT, '$1#');
}
