import { parseInstant, quote, quoteAll, tryParseUrl } from '../core';
import type { Demand, DemandName } from './schemas';

/** A field as the official parser holds it. Only inside a map is anything read as a number. */
export type Reading = string | string[] | ReadonlyMap<string, string | number>;

interface DemandRule {
  /** Completes "The official schema wants …". */
  wanted: string;
  accepts(reading: Reading): boolean;
  /** What each item of a list must be. */
  item?: Demand;
  /** What the value under a key of a map must be. */
  entry?(key: string): Demand | undefined;
}

const isText = (reading: Reading): reading is string => typeof reading === 'string';
const isMap = (reading: Reading): reading is ReadonlyMap<string, string | number> => reading instanceof Map;

function textRule(wanted: string, test: (text: string) => boolean): DemandRule {
  return { wanted, accepts: (reading) => isText(reading) && test(reading) };
}

function listRule(wanted: string, item?: Demand): DemandRule {
  return { wanted, item, accepts: Array.isArray };
}

function mapRule(wanted: string, entry?: DemandRule['entry']): DemandRule {
  return { wanted, entry, accepts: isMap };
}

const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/;
const BUDGETS = ['max_iterations', 'max_tokens', 'max_seconds', 'max_cost_usd'];

/** RFC 3986: a scheme, then only its own characters, with brackets only around an IPv6 host and at most one `#`. */
function isUri(text: string): boolean {
  const withoutAddress = tryParseUrl(text)
    ? text.replace(/(?<=^[^/]*\/\/)\[[\da-f:]+\](?=[:/]|$)/i, 'host')
    : text;
  return (
    /^[a-z][a-z\d+.-]*:[^?#]/i.test(text) &&
    !/[^\w.~!$&'()*+,;=:@/?#%-]|%(?![\da-f]{2})/i.test(withoutAddress) &&
    text.indexOf('#') === text.lastIndexOf('#')
  );
}

const RULES: Record<DemandName, DemandRule> = {
  text: textRule('text', () => true),
  id: textRule('lowercase letters, digits and `-`', (text) => /^[a-z\d-]+$/.test(text)),
  status: textRule('a status marker and nothing else', (text) => /^\[[ ~x!?-]\]$/.test(text)),
  time: textRule(
    'a date with a time and a zone',
    (text) => TIME.test(text) && parseInstant(text) !== undefined,
  ),
  url: textRule('an absolute URL', isUri),
  reference: textRule(
    'a reference of lowercase letters, digits and `-`, with no qualifier',
    (text) =>
      text.startsWith('-> ') &&
      text
        .slice(3)
        .split('::')
        .every((name) => /^[a-z\d-]+$/.test(name)),
  ),
  numeral: textRule('a number', (text) => !Number.isNaN(Number(text))),
  notNumeral: textRule('text that does not look like a number', (text) => Number.isNaN(Number(text))),
  number: textRule('a number, which its parser only ever reads as text', () => false),
  boolean: textRule('a Boolean, which its parser only ever reads as text', () => false),
  list: listRule('a list'),
  textOrList: { wanted: 'text or a list', accepts: (reading) => !isMap(reading) },
  references: listRule('a list of references', 'reference'),
  urls: listRule('a list of absolute URLs', 'url'),
  metrics: listRule('a list of metrics', ['accuracy', 'speed', 'token_efficiency', 'safety', 'robustness']),
  maps: {
    wanted: 'a list of maps, which its parser cannot read',
    accepts: (reading) => Array.isArray(reading) && reading.length === 0,
  },
  map: mapRule('a map'),
  budgets: mapRule('a map of numbers', (key) => (BUDGETS.includes(key) ? 'numeral' : undefined)),
  textMap: mapRule('a map of text', () => 'notNumeral'),
};

export function getDemandRule(demand: Demand): DemandRule {
  return typeof demand === 'string'
    ? RULES[demand]
    : textRule(quoteAll(demand, 'or'), (text) => demand.includes(text));
}

/** Whether a reading has the right kind, or for text the right form. Without a demand, anything passes. */
export function meetsDemand(reading: Reading, demand: Demand | undefined): boolean {
  return demand === undefined || getDemandRule(demand).accepts(reading);
}

export function describeReading(reading: Reading | number): string {
  if (typeof reading === 'number') return `the number ${quote(String(reading))}`;
  if (typeof reading === 'string') return reading === '' ? 'empty text' : `the text ${quote(reading)}`;
  return Array.isArray(reading) ? (reading.length === 0 ? 'an empty list' : 'a list') : 'a map';
}

export function describeDemand(key: string, demand: Demand): string {
  return `The official parser rejects this ${quote(key)}: its schema wants ${getDemandRule(demand).wanted}.`;
}
