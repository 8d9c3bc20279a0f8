import { nearest } from './nearest';

/** Values of ALP's and Aegis's lists, each with what people write in its place. */
const SYNONYMS = new Map(
  Object.entries({
    planned: 'todo pending backlog notstarted [ ]',
    planning: 'todo pending new',
    active: 'inprogress doing started open [~]',
    development: 'active inprogress started',
    implement: 'active inprogress development',
    hold: 'paused waiting',
    waiting: 'hold paused',
    completed: 'done finished closed [x]',
    complete: 'done finished closed',
    proposed: 'draft pending [ ] [~] [?]',
    accepted: 'decided approved implemented active done [x]',
    rejected: 'declined [-] [!]',
    superseded: 'replaced deprecated obsolete',
    critical: 'urgent blocker',
    high: 'critical urgent',
    medium: 'normal moderate',
    easy: 'simple',
    hard: 'difficult',
    planner: 'manager',
    qa: 'tester testing quality',
    documentation: 'docs writer',
  }).map(([value, words]) => [value, splitWords(words)]),
);

/** These values are ranked right after the likely ones, since they fit anything. */
const CATCH_ALLS = ['custom', 'other'];

const MAX_TEXT_LENGTH = 128;
const MIN_STEM_LENGTH = 3;
/** Comparing word by word reads every value, so in a longer list only a misspelling is recognised. */
const MAX_VALUES_RANKED = 64;

/** Status markers count as words. */
function splitWords(text: string): string[] {
  return text.toLowerCase().match(/\[.\]|[\p{L}\d]+/gu) ?? [];
}

export interface Choices {
  /** The value that the text most likely stands for, if any. */
  meant: string | undefined;
  /** What to offer, best first: for a misspelling only the value meant, and otherwise all. */
  ranked: readonly string[];
}

/** Ranks the values that could replace `text`, which is none of them. */
export function rankChoices(text: string, values: readonly string[]): Choices {
  const misspelled = nearest(text, values);
  if (misspelled !== undefined) return { meant: misspelled, ranked: [misspelled] };
  if (values.length > MAX_VALUES_RANKED) return { meant: undefined, ranked: values };

  const words = splitWords(text.slice(0, MAX_TEXT_LENGTH));
  // `Front End` and `in-progress` are one word each.
  const terms = [words.join(''), ...words.slice(1).map((word, index) => words[index] + word), ...words];
  const matchers = [
    (name: string) => terms.includes(name),
    (name: string) => SYNONYMS.get(name)?.some((synonym) => terms.includes(synonym)),
    (name: string) => words.some((word) => isStem(name, word) || isStem(word, name)),
    (name: string) => words.some((word) => word.length > MIN_STEM_LENGTH && nearest(word, [name])),
  ];
  const likely = matchers.flatMap((matches) => values.filter((value) => matches(splitWords(value).join(''))));
  const catchAlls = values.filter((value) => CATCH_ALLS.includes(value));
  return { meant: likely[0], ranked: [...new Set([...likely, ...catchAlls, ...values])] };
}

function isStem(stem: string, word: string): boolean {
  return stem.length >= MIN_STEM_LENGTH && word.startsWith(stem);
}
