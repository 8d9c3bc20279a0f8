import { type Finding, finding, quote, replaceFix } from '../../core';
import type { AegisRecord } from '../model';
import { getRecordSource, toYamlItems } from '../record';
import { yamlText } from '../syntax/write';

/** The fields that hold someone's words, where `#42` is likelier part of them than a comment. */
const TEXT_KEY =
  /^(title|name|description|summary|(current.?)?focus|(hold|blocked).?reason|impact|rationale|objectives|alternatives|trade.?offs|acceptance.?criteria)$/i;
/** People put a space after the `#` of a comment that they mean. */
const CUT = /^[ \t]*#[^\s#]/;

/** In YAML, ` #` starts a comment, which cuts `Fix issue #42 in login` short. */
export function wholeTexts(record: AegisRecord): Finding[] {
  const { lines, syntax } = record;
  const fields = (syntax.frontMatter?.fields ?? []).filter(({ key }) => TEXT_KEY.test(key));
  return fields.flatMap(({ key, value }) => {
    if (value.kind === 'List' && lines.text[value.start] === '[') return [];
    return (value.kind === 'List' ? toYamlItems(value) : [value]).flatMap((node) => {
      if (node.kind !== 'Scalar' || /^["'|>*]/.test(getRecordSource(record, node))) return [];
      const { end } = lines.lineSpan(lines.position(node.end).line);
      const rest = lines.text.slice(node.end, end).trimEnd();
      if (!CUT.test(rest)) return [];
      const whole = `${node.value ?? ''}${rest}`.trim();
      const hash = node.end + rest.indexOf('#');
      const at = { start: node.end > node.start ? node.start : hash, end: node.end + rest.length };
      const message = `Expected all of this line to be in ${quote(key)}, found ${quote(rest.trim())}, which YAML takes for a comment. Put the text in quotes, or a space after the \`#\`.`;
      const fix = replaceFix('Put the value in quotes', 'guess', at, yamlText(whole, '"'));
      return finding('aegis-text-cut-by-comment', at, message, fix);
    });
  });
}
