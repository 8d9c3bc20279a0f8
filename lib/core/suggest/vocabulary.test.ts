import { expect, it } from 'vitest';
import { Vocabulary } from './vocabulary';

const many = new Vocabulary(Array.from({ length: 5000 }, (_, index) => `word-${index}-of-many`));

it('compares a word with few of many', () => {
  expect(many.candidatesFor('word-2500-of-many')).toHaveLength(16);
});

it.each(['xord-2500-of-many', 'word-2500-of-mnay', 'word-2500-of-man'])('finds what %s means', (typed) => {
  expect(many.nearest(typed)).toBe('word-2500-of-many');
});

it('compares a word with all of a few, so that both its ends may be wrong', () => {
  const few = new Vocabulary(many.words.slice(0, 64));
  expect(few.nearest('xord-42-of-manx')).toBe('word-42-of-many');
});
