import { FUNCTIONS } from '../../alp';
import type { Random } from './random';

const ATOMS = [
  ...['true', 'false', 'null', '0', '2', '1.5', "''", "'a'", "'low'", "'2.0.0'", "'10.0.0'"],
  ...['[]', "['a', 'b']", '{ a: 1 }'],
  ...['id', 'name', 'priority', 'tags', 'progress', 'owner', 'alp_version', 'alp_version.major'],
  ...['task.id', 'task.name', 'project.name', 'feature.id', 'agent.role', 'env.MODE', 'state', 'goal.name'],
  ...['tags.size', 'tags[0]', "task['id']"],
];
const OPERATORS = '== != == != < <= > >= && || + - * / in contains'.split(' ');
/** In each, `#` stands for an expression. */
const FORMS = [
  ...['!(#)', '(#)', 'length(#)', 'size(#)', 'isEmpty(#)', 'toUpper(#)', "startsWith(#, 'a')"],
  ...["contains(#, 'a')", 'string.trim(#)', "string.split(#, 'a')", "string.join(#, '-')", 'math.max(#, 1)'],
  ...['math.round(#)', '(#).trim()', 'crypto.base64(#)', 'filter(#, x => x)', "hasStatus(#, '[x]')"],
  "date.addDays('2030-01-01', #)",
];
const CONDITION_STARTS = ['!if: ', '!if ', '!assert: ', '!assert: true || '];

/** A short expression over the names, operators and functions on which two evaluators may differ. */
export function writeExpression(random: Random, depth = 2): string {
  const writeInner = (): string => writeExpression(random, depth - 1 - random.below(2));
  const choice = depth > 0 ? random.below(7) : 0;
  if (choice < 2) return random.deal(ATOMS);
  if (choice < 4) return `${writeInner()} ${random.deal(OPERATORS)} ${writeInner()}`;
  if (choice < 6) return random.deal(FORMS).replace('#', writeInner);
  // The functions that read the clock or another file are left out, since two parsers need not agree on them.
  const names = [...FUNCTIONS.keys()].filter((name) => !/now|import/.test(name));
  return `${random.deal(names, FUNCTIONS)}(${writeInner()})`;
}

/** An `!if` or an `!assert`, with or without quotes. */
export function writeCondition(random: Random): string {
  const [start, expression, style] = [
    random.deal(CONDITION_STARTS),
    writeExpression(random),
    random.below(10),
  ];
  if (style === 0) return `${start}"${expression.replaceAll("'", '\\"')}"`;
  return style < 4 && !start.includes('||') ? `${start}"${expression}"` : start + expression;
}
