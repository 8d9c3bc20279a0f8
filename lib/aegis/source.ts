import { binaryFault } from '../core/diagnostics/binary';
import type { Finding } from '../core/diagnostics/diagnostic';
import { encodingFault, sizeFault, TextFile } from '../core/diagnostics/text-file';
import { LineIndex } from '../core/text/line-index';
import { type FileRole, roleOf } from './layout';
import type { AegisFile, AegisRecord } from './model';
import { buildRecord } from './record';
import { RECORD_RULES } from './rules/all-rules';
import type { RecordSetting } from './rules/rule';
import { jsonFault } from './syntax/json';
import { type ParsedMarkdown, parseMarkdown } from './syntax/parse';
import type { MarkdownFile } from './syntax/tree';
import { readYaml } from './syntax/yaml';

/** One file with the results that do not depend on other files. It is reused while its content is unchanged. */
export class Source extends TextFile implements AegisFile {
  readonly role: FileRole;
  readonly record: AegisRecord | undefined;
  readonly #faults: Finding[] = [];
  readonly #isReadable: boolean;
  #parsed: ParsedMarkdown | undefined;
  #checked: (RecordSetting & { findings: readonly Finding[] }) | undefined;

  constructor(folder: string, path: string, content: string | Uint8Array) {
    super(path, content);
    this.role = roleOf(folder, path);
    const { format, kind } = this.role;
    const unread = binaryFault(this.text) ?? sizeFault(this.text);
    this.#isReadable = !unread;
    const textFault = unread ?? (this.isUtf8 ? undefined : encodingFault(this.text));
    if (textFault && format !== 'other') this.#faults.push(textFault);

    const fault = this.#isReadable ? this.#syntaxFault() : undefined;
    if (fault) this.#faults.push(fault);
    if (kind) this.record = buildRecord(folder, path, kind, this.lines, this.#markdown().tree);
  }

  get syntax(): MarkdownFile | undefined {
    const { format } = this.role;
    return this.#isReadable && (format === 'record' || format === 'markdown')
      ? this.#markdown().tree
      : undefined;
  }

  findings(setting: RecordSetting): readonly Finding[] {
    const { record } = this;
    if (!record || !this.#isReadable) return this.#faults;
    const known = this.#checked;
    if (known?.edition === setting.edition && known.timestamp === setting.timestamp) return known.findings;
    const syntax = this.#markdown().findings;
    // Unreadable front matter is reported once, and not again as missing fields.
    const rules = record.isBroken && syntax.length > 0 ? [] : RECORD_RULES;
    const findings = [...this.#faults, ...syntax, ...rules.flatMap((rule) => rule(record, setting))];
    this.#checked = { ...setting, findings };
    return findings;
  }

  #markdown(): ParsedMarkdown {
    this.#parsed ??= parseMarkdown(this.#isReadable ? this.lines : new LineIndex(''));
    return this.#parsed;
  }

  #syntaxFault(): Finding | undefined {
    if (this.role.format === 'json') return jsonFault(this.text);
    if (this.role.format !== 'yaml') return undefined;
    return readYaml(this.lines, { start: this.lines.lineSpan(1).start, end: this.text.length }).fault;
  }
}
