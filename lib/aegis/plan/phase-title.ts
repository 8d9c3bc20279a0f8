import { oneLine } from '../syntax/write';
import { isDescription, isOnlyTime, toWords } from './words';

export interface PhaseTitle {
  /** Such as `Phase 2` or `Weeks 1-2`. */
  prefix: string;
  /** The same for the titles of one list: `phase`, `sprint`, or `time` for days, weeks and months alike. */
  series: string;
  number: number;
  /** Sorts the titles of a series. */
  order: number;
  /** Empty when the title has none. */
  name: string;
  /** All that the title says but its prefix, which changes when phases are renumbered. */
  text: string;
  /** Whether the prefix stands apart. If not, the line may be a sentence about the phase. */
  isSetOff: boolean;
}

const MAX_NAME_LENGTH = 100;
const DAYS: Readonly<Record<string, number>> = { day: 1, week: 7, month: 30, quarter: 91, q: 91 };
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMERALS = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');
const WORDS =
  'phase|milestone|sprint|stage|iteration|wave|step|part|release|version|day|week|month|quarter|fase|etapa|étape|giai đoạn|этап|фаза|阶段|階段|フェーズ|단계';
const DIGITS = String.raw`\d{1,4}(?:\.\d{1,3})?[a-z]?(?:[-–]\d{1,4}| [-–&] \d{1,4}(?=[:*])|\+)?`;
const PREFIX = new RegExp(
  String.raw`^(\P{L}{0,24}?)((${WORDS})s?(?: ?#?(${DIGITS})| (${[...NUMBERS, ...NUMERALS].join('|')}|[A-H]))|([MQV])(\d{1,2}(?:\.\d{1,3}){0,2})(?: (20\d\d))?)(?![\p{L}\p{N}])`,
  'iu',
);
const BOLD = /\*\*|(?<![\p{L}\p{N}])__(?!\w{1,40}__[.(`])|__(?![\p{L}\p{N}.(`])/u;
/** What may stand between a prefix and its name: a remark in brackets, and a separator. */
const GAP = /^[*_ ]{0,4}(\([^()]{0,80}\))?[*_ ]{0,4}([:：.)|–—]|-{1,2}(?= )|$)?(?:\*\*|__)? ?/u;
const LINK = /\[([^[\]]+)\]\([^()]*\)/g;
const EMOJI = /(?![©®™↔])\p{Extended_Pictographic}/u;

/** Reads a title such as `**Phase 2: Name** (May)`, `3. Week 4 – Name` or `M1 (2 days): Name`. */
export function readPhaseTitle(line: string): PhaseTitle | undefined {
  const text = oneLine(line);
  const [start, lead = '', prefix = '', long, digits, spelled, short, shortDigits, year = 0] =
    PREFIX.exec(text) ?? [];
  if (start === undefined) return undefined;
  const number = spelled ? readSpelledNumber(spelled) : readDigits(digits ?? shortDigits ?? '');
  const [gap = '', remark = '', separator] = GAP.exec(text.slice(start.length)) ?? [];
  const rest = text.slice(start.length + gap.length);
  const isSetOff = separator !== undefined;
  // `Phase 1 Risks` and `M1 chip` name no phase.
  if (number === 0 && spelled) return undefined;
  if (!isSetOff && (isDescription(rest) || (!digits && !year && /^\p{L}/u.test(rest)))) return undefined;
  const word = (long ?? short ?? '').toLowerCase();
  const days = DAYS[word];
  const isBold = (lead + gap).split(BOLD).length % 2 === 0;
  return {
    prefix,
    series: days ? 'time' : word === 'm' ? 'milestone' : word,
    number: Math.floor(number),
    order: days ? Number(year) * 365 + (number - 1) * days : number,
    name: readName(isBold ? `**${rest}` : rest),
    text: oneLine(
      `${withoutBold(lead).replace(/(?<![\d/-])\d{1,2}[\d.)]{0,6} $|[*_]/g, '')} ${withoutBold(rest)} ${remark}`,
    ),
    isSetOff,
  };
}

/** Gives a title to an entry of a list such as "Milestones", which has only a name. */
export function buildPhaseTitle(line: string, number: number): PhaseTitle {
  const text = oneLine(line).replace(/^(\P{L}{0,8}?)\d{1,2}(?:[.)]|(?:\.\d{1,2})+\.?) /u, '$1');
  const name = readName(text);
  const prefix = `Phase ${number}`;
  return { prefix, series: 'phase', number, order: number, name, text: withoutBold(text), isSetOff: true };
}

/** The value of a task's `phase`. */
export function getPhaseLabel({ prefix, name }: PhaseTitle): string {
  return name ? `${prefix}: ${name}` : prefix;
}

/** What identifies a phase when its number and its dates change. */
export function getNameKey(name: string): string {
  return toWords(name.replace(/\([^()]*\)/g, ''));
}

export function withoutBold(text: string): string {
  return text.split(BOLD).join('');
}

/** The name ends where its bold does, at an emoji, or after a sentence. */
function readName(text: string): string {
  const [, bold] =
    /^[^\p{L}\p{N}*_]{0,8}(?:\*\*(.+?)\*\*|__(.+?)__(?![.(]))/u.exec(text)?.filter(Boolean) ?? [];
  const words = withoutBold(bold ?? text)
    .replace(LINK, '$1')
    .replace(/^([*_])([^*_]+)\1/, '$2')
    .split(EMOJI);
  const first = words.find((part) => /[\p{L}\p{N}]/u.test(part)) ?? '';
  const name = first.replace(/^[\p{M}\p{Cf} ]+/u, '').replace(/ ?[-–—:*_([]? ?$|(?<![.\p{Lu}])\.$/u, '');
  if (isOnlyTime(name) || /^\([^()]*\)$/.test(name)) return '';
  if (name.length <= MAX_NAME_LENGTH) return name;
  const start = name.slice(0, MAX_NAME_LENGTH);
  return /^(.+?)(?:[.;:] | [-–—] )/.exec(start)?.[1] ?? `${start.replace(/ \S*$|[\uD800-\uDBFF]$/, '')}…`;
}

/** `2b` comes between `2a` and `3`, and `2.10` after `2.9`. */
function readDigits(digits: string): number {
  const [, whole, part = 0, letter = '0'] = /^(\d+)(?:\.(\d+))?([a-z])?/i.exec(digits) ?? [];
  return Number(whole) + Number(part) / 1e3 + Number.parseInt(letter, 36) / 1e5;
}

/** Gives 0 for a small letter, such as the `a` of `Stage a demo`. */
function readSpelledNumber(word: string): number {
  return 1 + Math.max(NUMBERS.indexOf(word.toLowerCase()), NUMERALS.indexOf(word), 'ABCDEFGH'.indexOf(word));
}
