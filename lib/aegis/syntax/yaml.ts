import { Composer, type CST, type Document, Lexer, Parser, type YAMLError } from 'yaml';
import {
  type Finding,
  finding,
  inMebibytes,
  LIMITS,
  type LineIndex,
  quote,
  replaceFix,
  type Span,
  type SpanFix,
  utf8Length,
} from '../../core';
import type { YamlNode } from './tree';
import { yamlText } from './write';
import { tooDeep, YamlBuilder, YamlReadError } from './yaml-builder';

export type YamlResult = { documents: YamlNode[]; problem?: undefined } | { problem: Finding };

/** Reads the YAML in a span of a file. Only the first error is given, since later ones mostly follow from it. */
export function readYaml(lines: LineIndex, span: Span): YamlResult {
  // Editors show a lone CR as a line end, and the offsets stay the same.
  const source = lines.text.slice(span.start, span.end).replace(/\r(?!\n)/g, '\n');
  const size = utf8Length(source);
  if (size > LIMITS.yamlSize) {
    const message = `Expected at most ${inMebibytes(LIMITS.yamlSize)} of YAML, found ${inMebibytes(size)}. Move long text into Markdown, or split the file.`;
    return { problem: finding('aegis-yaml-too-costly', { start: span.start, end: span.start }, message) };
  }
  try {
    const documents = compose(source, span.start);
    const [error] = documents.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0]);
    if (error) return { problem: explain(error, lines, span) };
    const builder = new YamlBuilder(source, span.start);
    return { documents: documents.map(({ contents }) => builder.document(contents)) };
  } catch (thrown) {
    if (thrown instanceof YamlReadError) return { problem: thrown.reason };
    throw thrown;
  }
}

/** Runs the library's lexer, parser and composer separately, to refuse deep nesting before the composer recurses. */
function compose(source: string, base: number): Document.Parsed[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(source)) {
    const start = base + parser.offset;
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep({ start, end: start + 1 });
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());
  // The library's check for repeated keys is quadratic, so the builder makes its own.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  return [...composer.compose(tokens, true, source.length)];
}

function explain(error: YAMLError, lines: LineIndex, span: Span): Finding {
  // An error at the end of the input is reported on the last character that was written.
  const last = span.start + Math.max(0, lines.text.slice(span.start, span.end).trimEnd().length - 1);
  const offset = Math.min(span.start + error.pos[0], last);
  const { line } = lines.position(offset);
  const report = (at: Span, message: string, fix?: SpanFix): Finding =>
    finding('aegis-invalid-yaml', at, message, fix);

  const { start, end } = lines.lineSpan(line);
  if (lines.text.startsWith('```', start)) {
    const fences = lines.text.slice(span.start, span.end).matchAll(/^```.*(?:\r?\n)?/gm);
    const edits = Array.from(fences, ({ 0: { length }, index }) => ({
      start: span.start + index,
      end: span.start + index + length,
      text: '',
    }));
    const message = 'Expected YAML, found a Markdown code fence. Remove the lines of backticks.';
    return report({ start, end }, message, { title: 'Remove the code fence', safe: false, edits });
  }
  if (error.code === 'TAB_AS_INDENT') {
    const blanks = /^[ \t]*/.exec(lines.text.slice(start, end))?.[0] ?? '';
    const at = { start, end: start + blanks.length };
    // The lines below are changed too, or they would no longer line up with this one.
    const edits = Array.from(
      lines.text.slice(start, span.end).matchAll(/^ *\t[ \t]*/gm),
      ({ 0: typed, index }) => ({
        start: start + index,
        end: start + index + typed.length,
        text: typed.replaceAll('\t', '  '),
      }),
    );
    const fix = { title: 'Indent with spaces', safe: false, edits };
    if (blanks.includes('\t'))
      return report(at, 'Expected spaces to indent YAML, found a tab. Use two spaces a level.', fix);
  }
  // An unclosed bracket is noticed only on the line after it.
  for (const suspect of [line, line - 1]) {
    const value = unreadableValue(lines, suspect, span);
    if (!value) continue;
    const text = lines.text.slice(value.start, value.end);
    const closer = findMissingCloser(text);
    if (closer) {
      const message = `Expected a closing ${quote(closer)} for this YAML value, found none. Close it.`;
      return report(value, message, replaceFix(`Add the closing ${closer}`, 'guess', value, text + closer));
    }
    const message = `Expected a YAML value, found ${quote(text)}, in which YAML takes punctuation for syntax. Put the text in quotes.`;
    return report(value, message, replaceFix('Put the value in quotes', 'guess', value, yamlText(text, '"')));
  }
  const at = { start: offset, end: Math.max(offset + 1, Math.min(span.start + error.pos[1], end)) };
  const cause = error.message.replace(/\p{Cc}/gu, ' ').slice(0, 160);
  const message = `Expected valid YAML, found a mistake: ${cause}. Check the indentation and punctuation here.`;
  return report(at, message);
}

/** The value of a `key: value` line that is not valid YAML even by itself. */
function unreadableValue(lines: LineIndex, line: number, within: Span): Span | undefined {
  const { start, end } = lines.lineSpan(line);
  if (line < 1 || start < within.start) return undefined;
  const text = lines.text.slice(start, end).trimEnd();
  const key = /^ *(?:- +)?[\w-]+: +/.exec(text)?.[0];
  if (!key || compose(text, start).every(({ errors }) => errors.length === 0)) return undefined;
  return { start: start + key.length, end: start + text.length };
}

function findMissingCloser(text: string): string | undefined {
  const closer = { '[': ']', '{': '}', '"': '"', "'": "'" }[text.charAt(0)];
  return closer && !text.includes(closer, 1) ? closer : undefined;
}
