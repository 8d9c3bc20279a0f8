// Writes users' text into Markdown so that it stays text.

import { count, printable } from '../core';

export function fenced(text: string, language: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${fence}`;
}

export function inlineCode(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return ticks + padding + printable(text) + padding + ticks;
}

/** A run of backticks longer than any in the text, which the text therefore cannot close. */
function backticksAround(text: string, fewest: number): string {
  let length = fewest;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return '`'.repeat(length);
}

export function takeWhatFits<Item>(
  items: readonly Item[],
  room: number,
  write: (item: Item) => string,
): string[] {
  const taken: string[] = [];
  let left = room;
  for (const item of items) {
    const text = write(item);
    if (text.length > left) continue;
    taken.push(text);
    left -= text.length + 2;
  }
  return taken;
}

export function leftOut(amount: number, noun: string): string[] {
  return amount === 0 ? [] : [`Left out for length: ${count(amount, noun)}.`];
}
