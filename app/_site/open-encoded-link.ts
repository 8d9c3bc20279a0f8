import { ENCODED_FRAGMENT } from '../../lib/share';

/**
 * An inline script for every page, since a host may answer a link whose `#` was encoded with any of them, most often
 * 404.html. It hides that page, and goes to the real link in place of this history entry.
 */
export const OPEN_ENCODED_LINK = `{const to=location.href.replace(${ENCODED_FRAGMENT},'$1#');if(to!==location.href){document.documentElement.hidden=true;location.replace(to)}}`;
