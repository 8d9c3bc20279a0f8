import type { AnalyzeInput } from '../../lib/alp';
import { analyze } from '../../lib/analysis/analyze';
import { readSuite, unpackSuite } from '../../lib/compliance';
import { ERRORS_ROUTE, type Page } from '../_reference/page';
import { packSuite } from './suite';

const MAX_MESSAGES_PER_CODE = 12;
const MAX_MESSAGE_LENGTH = 300;

/** What each code says in its failing example and in the compliance suite, with one message for each wording. */
export function collectSampleMessages(pages: readonly Page[]): Map<string, string[]> {
  const examples = pages.flatMap(({ parent, parts }) => {
    const failing = parent === ERRORS_ROUTE ? parts.find((part) => part.kind === 'example') : undefined;
    // An example that has only a description is huge, or is not text.
    return failing && !failing.description ? failing : [];
  });
  const cases = readSuite(unpackSuite(packSuite())).map(
    ({ files }): AnalyzeInput => ({ files, profile: 'strict' }),
  );
  const wordings = new Set<string>();
  const byCode = new Map<string, string[]>();
  for (const { code, message } of [...examples, ...cases].flatMap((input) => analyze(input).diagnostics)) {
    const wording = `${code} ${message.replace(/`[^`]*`|\d+/g, '')}`;
    const messages = byCode.get(code) ?? [];
    if (!wordings.has(wording) && messages.length < MAX_MESSAGES_PER_CODE)
      byCode.set(code, [...messages, message.slice(0, MAX_MESSAGE_LENGTH)]);
    wordings.add(wording);
  }
  return byCode;
}
