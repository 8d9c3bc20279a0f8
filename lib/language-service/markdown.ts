import { messageParts } from '../core';
import { excerpt } from './destinations';

const MAX_PROSE_LENGTH = 600;

/** Escapes text, so that Markdown makes no emphasis, link, image or HTML of it. */
export function escapeMarkdownText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function bold(text: string): string {
  return `**${escapeMarkdownText(text)}**`;
}

export function code(text: string): string {
  const shown = excerpt(text) || '""';
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun === 0 ? fence + shown + fence : `${fence} ${shown} ${fence}`;
}

/** Renders a description or message. A user may have written it, so only backticks are treated as markup. */
export function prose(text: string): string {
  return messageParts(excerpt(text, MAX_PROSE_LENGTH))
    .map((part) => (part.isCode ? code(part.text) : escapeMarkdownText(part.text)))
    .join('');
}

export function readMore(site: string, route: string): string {
  return `[Read more in the reference](<${site}${route}>)`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
