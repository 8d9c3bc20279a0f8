import { codePointName, count, printable, truncate } from '../core';
import { buildHeadings, describeCause, type Example, type Finding, SAMPLE_PATH } from '../hunt';
import type { Paint } from './colour';
import { comparisonReport } from './comparison-report';
import { buildReproLink } from './repro';

interface Context {
  /** The other parser's. */
  name: string;
  base: string;
}

const MAX_SHOWN_LINES = 20;
const MAX_SHOWN_LENGTH = 100;
const MAX_SHOWN_CAUSES = 5;
/** Characters that a terminal shows as nothing or as a plain space, and spaces at the end of a line. */
const INVISIBLE = /(?! )[\p{Cf}\p{Zs}\p{Default_Ignorable_Code_Point}]| (?= *\r?$)/gu;

export function huntReport(findings: readonly Finding[], context: Context, paint: Paint): string {
  const headings = buildHeadings(findings);
  return findings
    .map((finding, at) => findingReport(finding, `${at + 1}. ${headings[at]}`, context, paint))
    .join('');
}

function findingReport(finding: Finding, heading: string, context: Context, paint: Paint): string {
  const { example, warnings, samples, isShrunk, others } = finding;
  const facts = [
    count(samples, 'sample'),
    warnings.length > 0 && `we accept it, but warn of ${warnings.join(', ')}`,
    !isShrunk && 'not fully shrunk',
  ];
  const also = others
    .slice(0, MAX_SHOWN_CAUSES)
    .map(({ disagreement }) => `Also: ${printable(describeCause(disagreement))}\n`);
  if (others.length > also.length) also.push(`Also: ${count(others.length - also.length, 'more cause')}\n`);
  return [
    `${paint('bold', printable(heading))}\n`,
    `${paint('dim', facts.filter(Boolean).join('; '))}\n\n`,
    exampleReport(example, context.name, paint),
    ...also,
    `${buildLink(example, context)}\n\n`,
  ].join('');
}

/** The whole input, both verdicts, and the field or the order that differs. */
function exampleReport({ text, comparison, disagreement }: Example, name: string, paint: Paint): string {
  const lines = text.replace(/\n$/, '').split('\n');
  const shown = lines.slice(0, MAX_SHOWN_LINES).map((line, index) => {
    const visible = truncate(line, MAX_SHOWN_LENGTH).replace(
      INVISIBLE,
      (found) => `<${codePointName(found)}>`,
    );
    return `${paint('dim', `${String(index + 1).padStart(4)} |`)} ${printable(visible)}\n`;
  });
  if (lines.length > shown.length)
    shown.push(`       … ${count(lines.length - shown.length, 'more line')}\n`);
  // The input is shown whole, so the disagreement needs no excerpt of its own.
  const disagreements = [{ ...disagreement, location: undefined }];
  const source = { files: { [SAMPLE_PATH]: text }, show: (file: string) => file };
  return `${shown.join('')}\n${comparisonReport({ ...comparison, disagreements }, name, source, paint)}`;
}

export function findingToJson(
  { example, needs, warnings, samples, isShrunk, others }: Finding,
  context: Context,
) {
  const toJson = (shown: Example) => {
    const { kind, cause, difference, location } = shown.disagreement;
    const { ours, theirs } = shown.comparison;
    return {
      ...{ kind, cause, input: shown.text, location, ours, theirs },
      difference: difference && {
        path: difference.path,
        ours: difference.expected,
        theirs: difference.actual,
      },
      link: buildLink(shown, context),
    };
  };
  return { ...toJson(example), needs, warnings, samples, isShrunk, others: others.map(toJson) };
}

function buildLink({ text, outcome, disagreement }: Example, { name, base }: Context): string {
  return buildReproLink(base, { [SAMPLE_PATH]: text }, { name, outcome, place: disagreement.location });
}
