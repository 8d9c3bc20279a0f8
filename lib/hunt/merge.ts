import { type Disagreement, findFirstDifference } from '../compliance';
import type { Code } from '../core';
import type { Example } from './reduce';
import { includesAll, isLexical, nameSignTrait, QUOTES, type Traits } from './traits';

/** One cause, as one shrunk input shows it. */
export interface Symptom {
  example: Example;
  traits: Traits;
  warnings: Code[];
  /** False if the hunt was stopped first. */
  isShrunk: boolean;
  /** The numbers of the samples that showed it. */
  samples: number[];
}

/** What is taken to be one fault of the other parser. */
export interface Finding {
  example: Example;
  isShrunk: boolean;
  /** What is unusual about the input, and could not be removed from it. */
  needs: string[];
  /** What we warn of in an input that we accept. The other parser may be right to refuse such input. */
  warnings: Code[];
  /** How many samples showed it. */
  samples: number;
  /** The fault's other causes, each with an input that shows it. */
  others: Example[];
}

/** Most severe first. */
const KINDS: readonly Disagreement['kind'][] = ['failure', 'field', 'order', 'rejected', 'accepted', 'error'];

/** Whether a disagreement's cause names the fault, whatever the input. Our own error code does, for one. */
export function isNamedByCause({ kind }: Disagreement): boolean {
  return kind === 'accepted' || kind === 'error' || kind === 'order';
}

/**
 * Merges symptoms into findings. One fault often has several causes: an inline list that is read as text is
 * rejected wherever a list is required. And one cause, such as `text is cut short`, may come from several faults. So
 * symptoms are merged by what their shrunk inputs need, and by their cause only when those need nothing unusual.
 */
export function mergeSymptoms(symptoms: readonly Symptom[]): Finding[] {
  const groups: Symptom[][] = [];
  const simplestFirst = blameSigns(symptoms).toSorted(
    (a, b) =>
      Number(b.isShrunk) - Number(a.isShrunk) ||
      listNeeds(a).length - listNeeds(b).length ||
      a.traits.ordinary.length - b.traits.ordinary.length ||
      a.example.text.length - b.example.text.length,
  );
  for (const symptom of simplestFirst) {
    const group = findGroup(groups, symptom);
    if (group) group.push(symptom);
    else groups.push([symptom]);
  }
  const rank = ({ example }: Finding): number => KINDS.indexOf(example.disagreement.kind);
  return groups.flatMap(toFinding).sort((a, b) => rank(a) - rank(b) || b.samples - a.samples);
}

/**
 * A time or a reference has signs that are no trait, since they are its syntax. When a value goes wrong at a sign that
 * is also misread in plain text, the sign is what the fault needs.
 */
function blameSigns(symptoms: readonly Symptom[]): Symptom[] {
  const findSignTrait = ({ example, isShrunk }: Symptom): string | undefined => {
    const { expected, actual } = example.disagreement.difference ?? {};
    if (!isShrunk || !expected || !actual) return undefined;
    return nameSignTrait(expected.charAt(findFirstDifference(expected, actual)));
  };
  const misread = new Set(
    symptoms.flatMap((symptom) => listNeeds(symptom).filter((need) => need === findSignTrait(symptom))),
  );
  return symptoms.map((symptom) => {
    const trait = findSignTrait(symptom);
    if (!trait || !misread.has(trait) || symptom.traits.unusual.includes(trait)) return symptom;
    return { ...symptom, traits: { ...symptom.traits, unusual: [trait] } };
  });
}

function listNeeds({ example, traits, isShrunk }: Symptom): string[] {
  return isShrunk && !isNamedByCause(example.disagreement) ? traits.unusual : [];
}

function findGroup(groups: readonly Symptom[][], symptom: Symptom): Symptom[] | undefined {
  const { cause, kind, summary, identity } = symptom.example.disagreement;
  const needs = listNeeds(symptom);
  const find = (fits: (other: Symptom, needs: string[]) => boolean): Symptom[] | undefined =>
    groups.find((group) => group.some((other) => fits(other, listNeeds(other))));
  const hasCause = (other: Symptom): boolean => other.example.disagreement.cause === cause;
  if (!symptom.isShrunk) return find(hasCause);
  // A crash's message comes from one place in the parser. A hang, or a crash with no message, could be anywhere.
  const sameCrash =
    kind === 'failure' &&
    cause !== summary &&
    find(({ example }) => example.disagreement.identity === identity);
  if (sameCrash) return sameCrash;
  if (needs.length === 0) return find((other, theirs) => hasCause(other) && theirs.length === 0);

  // Quotes are often there only to hold a value, such as spaces, so they do not set a fault apart.
  const isOnlyQuoted = String(needs) === QUOTES;
  const simpler = find(
    (other, theirs) => hasCause(other) && (theirs.length > 0 || isOnlyQuoted) && includesAll(needs, theirs),
  );
  // A crash or a hang is a fault of its own, even on input that is also misread.
  if (simpler || kind === 'failure') return simpler;
  const findByNeeds = (wanted: string[]): Symptom[] | undefined =>
    find(
      (other, theirs) => other.example.disagreement.kind !== 'failure' && String(theirs) === String(wanted),
    );
  // When each trait is enough for some fault, their mix shows nothing new. Constructs sort after signs, and say more.
  const parts = needs.map((trait) => findByNeeds([trait]));
  // A parser that misreads a sign or a comment does so in whatever construct holds it.
  const lexical = parts.find((group, index) => group && isLexical(needs[index] ?? ''));
  return findByNeeds(needs) ?? lexical ?? (parts.every(Boolean) ? parts.at(-1) : undefined);
}

function toFinding(group: readonly Symptom[]): Finding[] {
  // Of the simplest symptoms, the most common one stands for the fault, unless we warn of its input.
  const ranked = group.toSorted(
    (a, b) =>
      Number(b.isShrunk) - Number(a.isShrunk) ||
      listNeeds(a).length - listNeeds(b).length ||
      a.warnings.length - b.warnings.length ||
      b.samples.length - a.samples.length,
  );
  const [first] = ranked;
  if (!first) return [];
  const examples = ranked.map(({ example }) => example);
  const others = examples.filter(
    ({ disagreement }, index) =>
      index > 0 && examples.findIndex((other) => other.disagreement.cause === disagreement.cause) === index,
  );
  // What one input of a crash needs is not what the crash needs, if another input does without it.
  const isCrash = first.example.disagreement.kind === 'failure';
  const needs = listNeeds(first).filter(
    (need) => !isCrash || group.every((other) => !other.isShrunk || listNeeds(other).includes(need)),
  );
  const samples = new Set(group.flatMap((symptom) => symptom.samples)).size;
  return [
    {
      example: first.example,
      isShrunk: first.isShrunk,
      needs,
      warnings: first.warnings,
      samples,
      others,
    },
  ];
}
