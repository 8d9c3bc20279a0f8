import { toText } from '../values';
import { type Call, define } from './call';

export const TEXT_FUNCTIONS = [
  define('toUpper', ['text'], 'The text in capitals.', (call) => call.text(0).toUpperCase()),
  define('toLower', ['text'], 'The text in small letters.', (call) => call.text(0).toLowerCase()),
  define(
    'startsWith',
    ['text', 'prefix'],
    'Whether the text starts with the prefix.',
    (call) => call.value(0) !== null && call.text(0).startsWith(call.text(1)),
  ),
  define(
    'string.endsWith',
    ['text', 'suffix'],
    'Whether the text ends with the suffix.',
    (call) => call.value(0) !== null && call.text(0).endsWith(call.text(1)),
  ),
  define('string.trim', ['text'], 'The text without whitespace at its ends.', (call) => call.text(0).trim()),
  define('string.replace', ['text', 'old', 'new'], 'The text with every `old` replaced by `new`.', (call) =>
    join(call, split(call), call.text(2)),
  ),
  define('string.split', ['text', 'separator'], 'The parts of the text between separators.', split),
  define('string.join', ['list', 'separator'], 'The items as one text, with separators between.', (call) =>
    join(call, call.budget.checkResult(call.list(0)).map(toText), call.text(1)),
  ),
];

function split(call: Call): string[] {
  const [text, separator] = [call.text(0), call.text(1)];
  call.budget.spendOnSearch(text, separator);
  if (separator === '') {
    call.budget.spendOnItems(text.length);
    return [...text];
  }
  for (let at = text.indexOf(separator); at !== -1; at = text.indexOf(separator, at + separator.length)) {
    call.budget.spendOnItems(1);
  }
  return text.split(separator);
}

function join(call: Call, parts: readonly string[], separator: string): string {
  const separators = Math.max(0, parts.length - 1) * separator.length;
  call.budget.reserveText(parts.reduce((length, part) => length + part.length, separators));
  return parts.join(separator);
}
