import { type MarkupContent, MarkupKind } from 'vscode-languageserver';

/** All that the language service's Markdown has: escapes, code, bold text and links. */
const MARKUP = /\\(.)|(`+) ?(.*?) ?\2(?!`)|\*\*|\[([^\]\\]*)\]\(<([^>]*)>\)/g;

/** Gives Markdown to a client that lists it among its `formats`, and plain text to any other. */
export function toMarkup(markdown: string, formats: readonly MarkupKind[] = []): MarkupContent {
  if (formats.includes(MarkupKind.Markdown)) return { kind: MarkupKind.Markdown, value: markdown };
  const value = markdown.replace(
    MARKUP,
    (_, escaped?: string, _fence?: string, code?: string, label?: string, address?: string) =>
      escaped ?? code ?? (address === undefined ? '' : `${label}: ${address}`),
  );
  return { kind: MarkupKind.PlainText, value };
}
