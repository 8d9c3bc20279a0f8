import { Draft } from './draft';
import { type Feature, listFeatures } from './features';
import { FIXABLE_MISTAKES, findMistakePlaces, makeMistake, OTHER_MISTAKES } from './mistakes';
import { MUTATIONS } from './mutations';
import { Random } from './random';

export interface SampleOptions {
  /** The most unusual features in one file. With few, one common bug does not hide the others. */
  maxFeatures?: number;
  /** Whether some files have a mistake made in them on purpose. */
  mistakes?: boolean;
  /** Whether expressions may read `env`, on which two parsers need not agree. */
  env?: boolean;
  /** Whether blocks get the fields whose absence is only a warning. */
  requiredFields?: boolean;
}

const PIECES = [...'"\'[]{}:,-|@!#$\\/ \t\n\r0é', '->', '//', '${', '---'];
const TABS = FIXABLE_MISTAKES.filter(([, replacement]) => replacement === '\t');
const MISTAKES = [...new Set([...TABS, ...FIXABLE_MISTAKES, ...OTHER_MISTAKES])];
const MAX_CHOICE = 2 ** 20;

/** The file that every sample starts from. */
export function writePlainSample(): string {
  return new Draft(new Random(0)).print();
}

/**
 * Generates ALP files without end, the same ones for the same seed. The first round shows each feature alone, in its
 * most common form. Later rounds go through the other forms, and mix features.
 */
export function* generateSamples(
  seed: number,
  { maxFeatures = 2, mistakes = true, env = false, requiredFields = true }: SampleOptions = {},
): Generator<string, never> {
  const random = new Random(seed);
  const features = listFeatures();
  const faults = mistakes ? [...Array<Feature>(10).fill(addMistake), addMutation, addMutation] : [];
  const firstRound = [...new Set([...features, ...faults])];
  const round = [...features, ...faults];
  for (let index = 0; ; index++) {
    const draft = new Draft(random, requiredFields);
    const first = random.deal(index < firstRound.length ? firstRound : round);
    // A mistake is made in a plain file, where it is the only reason to reject it.
    const isAlone = index < firstRound.length || faults.includes(first);
    first(draft);
    for (let more = isAlone ? 0 : random.below(maxFeatures); more > 0; more--) random.deal(features)(draft);
    const text = draft.print();
    if (env || !/\benv\./.test(text)) yield text;
  }
}

/** Adds quoted text and a list of references, so that every mistake has a place. */
export function prepareForMistake(draft: Draft): void {
  draft.set('description', ' "Some words"');
  draft.set('depends_on', draft.writePlainValue({ kind: 'List', item: { kind: 'Ref' } }));
}

function addMistake(draft: Draft): void {
  prepareForMistake(draft);
  const mistake = draft.random.deal(MISTAKES);
  draft.edits.push((text) => makeMistake(text, mistake, draft.random.pick(findMistakePlaces(text, mistake))));
}

function addMutation(draft: Draft): void {
  prepareForMistake(draft);
  const { random } = draft;
  const [at, from, size] = [random.below(MAX_CHOICE), random.below(MAX_CHOICE), random.below(4)];
  draft.edits.push((text) =>
    random.deal(MUTATIONS)(text, { at, from, size, piece: random.deal(PIECES), donor: text }),
  );
}
