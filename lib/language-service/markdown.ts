import { messageParts } from '../core/diagnostics/message-parts';
import { excerpt } from './destinations';

const LONGEST_PROSE = 600;

/** Text that Markdown shows as it is: no emphasis, link, image or HTML comes of it. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function code(text: string): string {
  const shown = excerpt(text) || '""';
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun === 0 ? fence + shown + fence : `${fence} ${shown} ${fence}`;
}

/** A description or a message. It may be a user's, so only its backticks mean anything. */
export function prose(text: string): string {
  return messageParts(excerpt(text, LONGEST_PROSE))
    .map((part) => (part.isCode ? code(part.text) : plain(part.text)))
    .join('');
}

export function readMore(site: string, route: string): string {
  return `[Read more in the reference](<${site}${route}>)`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
