import { expect, test } from 'vitest';
import { isLetter } from './use-shortcut';

type Modifier = 'Control' | 'Alt' | 'AltGraph';

function findLetters(key: string, code: string, keyCode: number, held: Modifier[]): string {
  const event = {
    key,
    code,
    keyCode,
    ctrlKey: held.includes('Control'),
    altKey: held.includes('Alt'),
    getModifierState: (modifier: Modifier) => held.includes(modifier),
  };
  return [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => isLetter(event, letter)).join('');
}

test.each<[string, string, string, number, Modifier[], string]>([
  ['QWERTY', 's', 'KeyS', 83, ['Control'], 's'],
  ['Caps Lock', 'S', 'KeyS', 83, ['Control'], 's'],
  ['Russian', 'ы', 'KeyS', 83, ['Control'], 's'],
  ['Russian without a key code', 'я', 'KeyZ', 0, ['Control'], 'z'],
  ['Greek', 'π', 'KeyP', 80, ['Control'], 'p'],
  ['Hebrew', 'ז', 'KeyZ', 90, ['Control'], 'z'],
  ['Arabic with Shift', '~', 'KeyZ', 90, ['Control'], 'z'],
  ['a Korean input method', 'Process', 'KeyS', 229, ['Control'], 's'],
  ['Dvorak', 'o', 'KeyS', 79, ['Control'], 'o'],
  ["Dvorak's punctuation", ';', 'KeyZ', 186, ['Control'], ''],
  ['AZERTY', 'z', 'KeyW', 90, ['Control'], 'z'],
  ["BÉPO's accented letter", 'à', 'KeyZ', 90, ['Control'], ''],
  ['Option', 'Ï', 'KeyF', 70, ['Alt'], 'f'],
  ['Option in Firefox', 'Ï', 'KeyF', 70, ['Alt', 'AltGraph'], 'f'],
  ['Option on Dvorak', 'Ï', 'KeyY', 70, ['Alt'], 'f'],
  ['AltGr as Ctrl+Alt', 'ś', 'KeyS', 83, ['Control', 'Alt'], ''],
  ['AltGr', '[', 'KeyF', 70, ['AltGraph'], ''],
  ['a key that is no letter', 'Enter', 'Enter', 13, ['Control'], ''],
])('finds the letter of a shortcut: %s', (_, key, code, keyCode, held, letter) => {
  expect(findLetters(key, code, keyCode, held)).toBe(letter);
});
