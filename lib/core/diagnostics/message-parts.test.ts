import { expect, test } from 'vitest';
import { messageParts } from './message-parts';

const marked = (message) =>
  messageParts(message)
    .map(({ text, isCode }) => (isCode ? `«${text}»` : text))
    .join('');

test.each([
  ['Expected `low` or `high`, found `<b>`.', 'Expected «low» or «high», found «<b>».'],
  ['`a` (`b`)', '«a» («b»)'],
  ['Found `a`b`; use `c`.', 'Found «a`b»; use «c».'],
  ['Found ```, not `x`', 'Found «`», not «x»'],
  ['Found `` here, not `x`.', 'Found `` here, not «x».'],
  ['One ` alone', 'One ` alone'],
])('%s', (message, expected) => {
  expect(marked(message)).toBe(expected);
});
