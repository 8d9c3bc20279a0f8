import { type MarkupContent, MarkupKind } from 'vscode-languageserver';

/** All that the language service's Markdown has: escapes, code, bold text and links. */
const MARKUP = /\\(.)|(`+) ?(.*?) ?\2(?!`)|\*\*|\[([^\]\\]*)\]\(<([^>]*)>\)/g;

/** The escapes of punctuation that, where it stands, can start no emphasis, list, link or address. */
const NEEDLESS_ESCAPE =
  /\\[,;'"?%(/]|(?<=[\p{L}\p{N}])\\[-_](?=[\p{L}\p{N}])|(?<=\D)\\[.:)](?=\s|$|\\[,.:;])|(?<=^|\s|\*\*)\\@/muy;

/** Gives Markdown to a client that lists it among its `formats`, and plain text to any other. */
export function toMarkup(markdown: string, formats: readonly MarkupKind[] = []): MarkupContent {
  return formats.includes(MarkupKind.Markdown)
    ? { kind: MarkupKind.Markdown, value: dropNeedlessEscapes(markdown) }
    : { kind: MarkupKind.PlainText, value: toPlainText(markdown) };
}

/** The language service escapes all punctuation, and editors in a terminal show each backslash. */
function dropNeedlessEscapes(markdown: string): string {
  return markdown.replace(
    MARKUP,
    (whole, escaped: string | undefined, _fence, _code, _label, _address, at: number) => {
      NEEDLESS_ESCAPE.lastIndex = at;
      return escaped !== undefined && NEEDLESS_ESCAPE.test(markdown) ? escaped : whole;
    },
  );
}

function toPlainText(markdown: string): string {
  return markdown.replace(
    MARKUP,
    (_, escaped?: string, _fence?: string, code?: string, label?: string, address?: string) =>
      escaped ?? code ?? (address === undefined ? '' : `${label}: ${address}`),
  );
}
