import {
  changeFix,
  didYouMean,
  memoized,
  quote,
  quoteAll,
  rankChoices,
  replaceFix,
  type SpanFix,
} from '../../core';
import type { EnumType, ValueType } from '../schema/types';
import { quoteUnlessWord } from '../syntax/reserved';
import { isScalar, type Scalar, type Value } from '../syntax/tree';
import type { Slot } from './context';

const EXPECTED: Record<ValueType['kind'], string> = {
  String: 'text',
  Number: 'a number',
  Boolean: '`true` or `false`',
  Date: 'a date such as `2025-07-14`',
  DateTime: 'a date such as `2025-07-14` or `2025-07-14T18:00:00Z`',
  Duration: 'a duration such as `30m` or `4h`',
  Status: 'a status marker',
  Expression: 'an expression',
  Template: 'a block, or a map with `_type`',
  Any: 'a value',
  Enum: 'one word',
  Ref: 'a reference such as `-> id`',
  List: 'a list',
  Map: 'a map',
};

/** An enum of up to this many values offers each as a fix. A larger one offers only a near match. */
const MAX_CHOICES = 12;

const ADVICE: Partial<Record<ValueType['kind'], string>> = {
  String: 'Put the text on the same line, in quotes.',
  Number: 'Write digits only, with `.` for a fraction.',
  Boolean: 'Write one of the two, in lowercase.',
  Date: 'Write the year, month and day, with dashes.',
  DateTime: 'Write the year, month and day, with dashes. A time of day needs seconds, and `Z` or an offset.',
  Duration: 'Write a number and then one of `s`, `m`, `h`, `d` or `w`, with no space.',
  Status: 'Start with `[ ]`, `[~]`, `[x]`, `[!]`, `[?]` or `[-]`.',
  Template: 'Leave nothing after the colon, and indent a block such as `@task` under it.',
  Map: 'Put each `key: value` on a line of its own under it.',
};

/** What people write for a status, and the marker that they mean. */
const STATUS_WORDS: readonly [RegExp, string][] = [
  [/^(\[\s*\]|pending|todo|open|planned)$/i, '[ ]'],
  [/^(in[ _-]?progress|active|started)$/i, '[~]'],
  [/^(\[X\]|done|completed?)$/i, '[x]'],
  [/^skipped$/i, '[-]'],
];

export function describeFound(node: Value, text?: string): string {
  if (isScalar(node)) return quote(text ?? node.value);
  if (node.kind === 'Block') return 'a block';
  return node.kind === 'List' || node.kind === 'InlineList' ? 'a list' : 'a map';
}

function place(slot: Slot): string {
  return `${slot.isInner && slot.key === slot.field ? 'in' : 'for'} ${quote(slot.key)}`;
}

/** Reports a value that does not fit its type. Inside a list or map of a core type, the code is a less severe one. */
export function reportValue(
  slot: Slot,
  code: 'wrong-type' | 'impossible-date' | 'out-of-range',
  node: Value,
  wanted: string,
  rest: string,
  fix?: SpanFix,
): void {
  const isLesser = slot.isInner && !slot.isCustom;
  const message = `Expected ${wanted} ${place(slot)}, found ${rest}`;
  slot.build.report(isLesser ? 'wrong-inner-value' : code, node, message, fix);
}

export function reportWrongType(slot: Slot, node: Value, type: ValueType, text?: string): void {
  const typed = slot.build.setting.tree.source.slice(node.start, node.end);
  const marker =
    type.kind === 'Status' ? STATUS_WORDS.find(([words]) => words.test(text ?? typed))?.[1] : undefined;
  const advice = marker
    ? `Write ${quote(marker)}.`
    : (ADVICE[type.kind] ?? 'Give one value, on the same line.');
  const fix = marker ? replaceFix(`Write ${quote(marker)}`, 'guess', node, marker) : undefined;
  const found = marker ? quote(typed) : describeFound(node, text);
  reportValue(slot, 'wrong-type', node, EXPECTED[type.kind], `${found}. ${advice}`, fix);
}

const listValues = memoized(({ values }: EnumType) => [...values]);

export function reportOutsideEnum(
  slot: Slot,
  node: Scalar,
  type: EnumType,
  text: string,
  isTolerated: boolean,
): void {
  const values = listValues(type);
  const { meant, ranked } = rankChoices(text, values);
  const shown = values.length > 20 ? `${values.slice(0, 20).map(quote).join(', ')}…` : quoteAll(values, 'or');
  // A bare marker is portable and no word is, so no fix is offered.
  const isOfficial = isTolerated && type.tolerates === 'status-marker' && text.length === 3;
  const advice =
    didYouMean(meant, 'Choose one of them.') +
    (isOfficial ? ' ALP’s official parser rejects these words. Leave the line out to suit both.' : '');
  const fitsMenu = values.length <= MAX_CHOICES;
  const offered = node.expressions || isOfficial ? [] : fitsMenu ? ranked : meant ? [meant] : [];
  const message = `Expected ${shown} ${place(slot)}, found ${quote(text)}. ${advice}`;
  const fixes = offered.map((value) => changeFix(node, value, quoteUnlessWord(value)));
  slot.build.report(isTolerated ? 'legacy-enum-spelling' : 'invalid-enum', node, message, ...fixes);
}
