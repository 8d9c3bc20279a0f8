import {
  detectBinaryFile,
  detectOversizedFile,
  type Finding,
  LineIndex,
  type Span,
  TextFile,
  wrongEncodingFinding,
} from '../core';
import { type FileRole, getFileRole } from './layout';
import type { AegisFile, AegisRecord } from './model';
import { buildRecord } from './record';
import { RECORD_RULES } from './rules/all-rules';
import type { RecordRuleOptions } from './rules/rule';
import { findJsonError } from './syntax/json';
import { type ParsedMarkdown, parseMarkdown } from './syntax/parse';
import type { MarkdownFile } from './syntax/tree';
import { readYaml } from './syntax/yaml';
import { checkLookalikes } from './syntax/yaml-lookalikes';

/** One file with the results that do not depend on other files. It is reused while its content is unchanged. */
export class Source extends TextFile implements AegisFile {
  readonly role: FileRole;
  readonly record: AegisRecord | undefined;
  readonly #fileFindings: Finding[] = [];
  readonly #isReadable: boolean;
  #parsed: ParsedMarkdown | undefined;
  #checked: (RecordRuleOptions & { findings: readonly Finding[] }) | undefined;

  constructor(folder: string, path: string, content: string | Uint8Array) {
    super(path, content);
    this.role = getFileRole(folder, path);
    const { format, kind } = this.role;
    const unread = detectBinaryFile(this.text) ?? detectOversizedFile(this.text);
    this.#isReadable = !unread;
    const textError = unread ?? (this.isUtf8 ? undefined : wrongEncodingFinding(this.text));
    if (textError && format !== 'other' && format !== 'diagram') this.#fileFindings.push(textError);

    const problem = this.#isReadable ? this.#findSyntaxProblem() : undefined;
    if (problem) this.#fileFindings.push(problem);
    if (kind) this.record = buildRecord(folder, path, kind, this.lines, this.#markdown().tree);
  }

  get isChecked(): boolean {
    const { format, memory } = this.role;
    return format === 'markdown' ? memory !== undefined : format !== 'other' && format !== 'diagram';
  }

  get syntax(): MarkdownFile | undefined {
    const { format } = this.role;
    return this.#isReadable && (format === 'record' || format === 'markdown')
      ? this.#markdown().tree
      : undefined;
  }

  findings(setting: RecordRuleOptions): readonly Finding[] {
    const { record } = this;
    if (!record || !this.#isReadable) return this.#fileFindings;
    const known = this.#checked;
    if (known?.edition === setting.edition && known.timestamp === setting.timestamp) return known.findings;
    const syntax = this.#markdown().findings;
    // Unreadable front matter is reported once, and not again as missing fields.
    const rules = record.isBroken && syntax.length > 0 ? [] : RECORD_RULES;
    const findings = [...this.#fileFindings, ...syntax, ...rules.flatMap((rule) => rule(record, setting))];
    this.#checked = { ...setting, findings };
    return findings;
  }

  #markdown(): ParsedMarkdown {
    this.#parsed ??= parseMarkdown(this.#isReadable ? this.lines : new LineIndex(''));
    return this.#parsed;
  }

  #findSyntaxProblem(): Finding | undefined {
    if (this.role.format === 'json') return findJsonError(this.text);
    if (this.role.format !== 'yaml') return undefined;
    const span = { start: this.lines.lineSpan(1).start, end: this.text.length };
    return checkLookalikes(this.lines, span, findYamlError(this.lines, span), findYamlError);
  }
}

function findYamlError(lines: LineIndex, span: Span): Finding | undefined {
  return readYaml(lines, span).problem;
}
