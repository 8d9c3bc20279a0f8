import { quote, type Span } from '../../core';

interface CronField {
  name: string;
  low: number;
  high: number;
  /** The names of the values, starting at `low`. */
  names?: readonly string[];
}

const FIELDS: readonly CronField[] = [
  { name: 'minute', low: 0, high: 59 },
  { name: 'hour', low: 0, high: 23 },
  { name: 'day of the month', low: 1, high: 31 },
  { name: 'month', low: 1, high: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'day of the week', low: 0, high: 7, names: 'sun mon tue wed thu fri sat sun'.split(' ') },
];

// item: value | (`*` | value `-` value) (`/` step)?
const ITEM = /^(?:(\w+)|(?:\*|(\w+)-(\w+))(?:\/(\d+))?)$/;

/** The offsets are relative to the cron text. */
export interface CronError extends Span {
  message: string;
}

interface Schedule {
  /** The five fields, with nothing but `*` and lists of numbers. */
  plain: string;
  /** As in Vixie cron, a date must match both day fields when either starts with `*`, and otherwise one of them. */
  needsBothDays: boolean;
  fault?: undefined;
}

/** Reads exactly the five fields of the specification; cron libraries take more, such as seconds and `L`. */
export function readCron(text: string): Schedule | { fault: CronError } {
  const words = [...text.matchAll(/\S+/g)];
  const plain: string[] = [];
  if (words.length !== FIELDS.length) {
    const message = `Expected five fields in \`cron\` (minute, hour, day of the month, month, day of the week), found ${words.length}.`;
    return { fault: { message, start: 0, end: text.length } };
  }
  for (const [place, field] of FIELDS.entries()) {
    const word = words[place]?.[0] ?? '';
    let start = words[place]?.index ?? 0;
    const values = new Set<number>();
    for (const item of word.split(',')) {
      const read = expandCronItem(item, field);
      if (typeof read === 'string') {
        const message = `Expected ${read} for the ${field.name}, found ${item ? quote(item) : 'nothing'}.`;
        return { fault: { message, start, end: start + item.length } };
      }
      for (const value of read) values.add(value);
      start += item.length + 1;
    }
    plain.push(word === '*' ? word : [...values].join());
  }
  const [, , dayOfMonth, , dayOfWeek] = words;
  const needsBothDays = [dayOfMonth, dayOfWeek].some((word) => word?.[0].startsWith('*'));
  return { plain: plain.join(' '), needsBothDays };
}

/** The values that an item stands for, or what was expected in its place. */
function expandCronItem(item: string, { low, high, names = [] }: CronField): number[] | string {
  const match = ITEM.exec(item);
  if (!match) return 'a value, a range `a-b`, `*`, or a step `*/n` or `a-b/n`';
  const [, only, first = only ?? `${low}`, last = only ?? `${high}`, every = '1'] = match;
  const toFieldNumber = (word: string, from: number): number => {
    const named = names.indexOf(word.toLowerCase(), from);
    return named !== -1 ? low + named : /^\d+$/.test(word) ? Number(word) : Number.NaN;
  };
  const start = toFieldNumber(first, 0);
  // Sunday is 0 or 7, and `fri-sun` means the later.
  const end = toFieldNumber(last, start > 0 && last.toLowerCase() === 'sun' ? 1 : 0);
  if (![start, end].every((value) => value >= low && value <= high)) {
    return `${low} to ${high}${names[0] ? `, or a name such as \`${names[0]}\`,` : ''}`;
  }
  if (start > end) return 'a range that runs upwards';
  const step = Math.min(Number(every), high + 1);
  if (step < 1) return 'a step of 1 or more';
  return Array.from({ length: Math.floor((end - start) / step) + 1 }, (_, count) => start + count * step);
}
