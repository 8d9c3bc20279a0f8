import { type Comparer, compareOutcome, type Outcome } from '../compliance';
import type { Files } from '../core';
import { generateSamples, writePlainSample } from './generate/samples';
import { type Finding, isNamedByCause, mergeSymptoms, type Symptom } from './merge';
import { type Example, listProblems, reduceExample, SAMPLE_PATH } from './reduce';
import { findTraits, includesAll, type Traits } from './traits';

export interface HuntProgress {
  samples: number;
  /** Samples that were not run, because the parser is known to hang on their like. */
  skipped: number;
  /** How often the other parser has run, on samples and on the way to shrinking them. */
  runs: number;
}

/** So many samples show every feature once. They run before any is shrunk, so that a slow parser still meets them all. */
const FIRST_SAMPLES = 70;
/** For each sample, how many runs may go to shrinking causes that are known, in search of a second fault behind them. */
const RECHECK_RUNS = 2;
const MAX_CACHED_OUTCOMES = 20_000;
const MAX_CACHED_LENGTH = 1_000;

/**
 * Compares another parser with ours on generated files. Its steps depend on the seed and the parser alone, never on
 * the clock. `findings` may be called at any time, so to stop a hunt, stop waiting for it.
 */
export class Hunt {
  readonly progress: HuntProgress = { samples: 0, skipped: 0, runs: 0 };
  readonly #comparer: Comparer;
  readonly #samples: Generator<string, never>;
  readonly #shrunk: Symptom[] = [];
  readonly #waiting: Symptom[] = [];
  /** The symptom that each pair of a cause and a sample's traits has led to. */
  readonly #known = new Map<string, Symptom>();
  /** Examples of different causes shrink through the same texts. */
  readonly #outcomes = new Map<string, Outcome>();
  #recheckRuns = 0;

  constructor(comparer: Comparer, seed: number) {
    this.#comparer = { ...comparer, parse: (files) => this.#parseOnce(files, comparer) };
    this.#samples = generateSamples(seed);
  }

  /** Tries the file that every sample starts from. If the parser does not accept it, the parser may not be set up right. */
  async tryPlainSample(): Promise<Example | undefined> {
    const examples = await this.#compare(writePlainSample());
    return examples.find(({ comparison }) => comparison.theirs.verdict !== 'accepts');
  }

  /** Runs until `count` samples are compared and what they showed is shrunk. */
  async run(count: number): Promise<void> {
    const { progress } = this;
    while (progress.samples < count) {
      const text = this.#samples.next().value;
      const hangs = this.#shrunk.filter(isHang);
      if (hangs.length > 0 && isLikeAny(findTraits(text), hangs)) progress.skipped++;
      else {
        for (const example of await this.#compare(text))
          this.#waiting.push({
            example,
            traits: findTraits(text),
            warnings: [],
            isShrunk: false,
            samples: [progress.samples],
          });
      }
      progress.samples++;
      if (progress.samples >= Math.min(count, FIRST_SAMPLES) || this.#waiting.some(isHang)) {
        // A symptom stays in the queue while it is shrunk, so that `findings` sees it.
        for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
          await this.#examine(next);
          this.#waiting.shift();
        }
      }
    }
  }

  findings(): Finding[] {
    return mergeSymptoms([...this.#shrunk, ...this.#waiting]);
  }

  /** One example for each cause that the text shows. */
  async #compare(text: string): Promise<Example[]> {
    const files = { [SAMPLE_PATH]: text };
    const outcome = await this.#comparer.parse(files);
    const comparison = compareOutcome(
      { files, analysis: this.#comparer.analyze(files) },
      outcome,
      this.#comparer,
    );
    const byCause = new Map(comparison.disagreements.map((found) => [found.cause, found]));
    return Array.from(byCause.values(), (disagreement) => ({ text, disagreement, comparison, outcome }));
  }

  /** Counts a sample under a known symptom, or else shrinks it to see whether it is one. */
  async #examine(symptom: Symptom): Promise<void> {
    const { disagreement } = symptom.example;
    const key = JSON.stringify([disagreement.cause, symptom.traits.unusual]);
    const alike = this.#shrunk.filter(({ example }) => example.disagreement.cause === disagreement.cause);
    const fitting = alike.filter(({ traits }) => includesAll(symptom.traits.unusual, traits.unusual));
    const isSure = ({ traits }: Symptom): boolean => traits.unusual.length > 0;
    let known = isNamedByCause(disagreement) ? alike[0] : (this.#known.get(key) ?? fitting.find(isSure));
    if (this.#recheckRuns > RECHECK_RUNS * this.progress.samples) known ??= fitting[0];

    if (!known) {
      const { runs } = this.progress;
      for await (symptom.example of reduceExample(symptom.example, this.#comparer));
      if (fitting.length > 0) this.#recheckRuns += this.progress.runs - runs;
      const { example } = symptom;
      known = alike.find((other) => other.example.text === example.text);
      if (!known) {
        const analysis = this.#comparer.analyze({ [SAMPLE_PATH]: example.text });
        const warnings = example.comparison.ours.verdict === 'accepts' ? listProblems(analysis) : [];
        known = { example, traits: findTraits(example.text), warnings, isShrunk: true, samples: [] };
        this.#shrunk.push(known);
      }
      this.#known.set(key, known);
    }
    known.samples.push(...symptom.samples);
  }

  async #parseOnce(files: Files, { parse }: Comparer): Promise<Outcome> {
    const text = files[SAMPLE_PATH] ?? '';
    const earlier = this.#outcomes.get(text);
    if (earlier) return earlier;
    const outcome = await parse(files);
    this.progress.runs++;
    if (this.#outcomes.size >= MAX_CACHED_OUTCOMES) this.#outcomes.clear();
    if (text.length + outcome.stdout.length + outcome.stderr.length <= MAX_CACHED_LENGTH)
      this.#outcomes.set(text, outcome);
    return outcome;
  }
}

function isHang({ example }: Symptom): boolean {
  return example.outcome.ended?.by === 'timeout';
}

/** Whether a sample has all the traits of one of the symptoms. A symptom with no traits says nothing of any sample. */
function isLikeAny({ unusual, ordinary }: Traits, symptoms: readonly Symptom[]): boolean {
  return symptoms.some(({ traits }) => {
    // Beside something unusual, a type or a key may matter, but a kind of value is only what was at hand.
    const names = traits.ordinary.filter((trait) => traits.unusual.length === 0 || /[@:]/.test(trait));
    const wanted = [...traits.unusual, ...names];
    return wanted.length > 0 && includesAll([...unusual, ...ordinary], wanted);
  });
}
