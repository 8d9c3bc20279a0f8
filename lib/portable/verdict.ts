import type { AlpObject, Model, SourceFile } from '../alp/model';
import { cached, count, type Diagnostic, isError, isParseError } from '../core';
import { findGaps } from './find-gaps';

type FileVerdict = 'accepts' | 'misreads' | 'rejects';

/** What ALP's official parser would make of some files. */
export interface Portability {
  /** The worst outcome of any file. It is `unknown` while a file does not parse and no other is rejected. */
  verdict: FileVerdict | 'unknown';
  files: number;
  rejected: number;
  /** The files that are accepted, and read as something else. */
  misread: number;
  /** The files for which nothing is predicted, because they do not parse. */
  unknown: number;
}

// A file keeps its list of objects for as long as its text, its types and the results of its expressions stay the same.
const VERDICTS = new WeakMap<readonly AlpObject[], { verdict: FileVerdict }>();

export function judgeFile(file: SourceFile): FileVerdict {
  return cached(VERDICTS, file.objects, (): { verdict: FileVerdict } => {
    const gaps = findGaps(file);
    const isRejected = gaps.some(({ code }) => isError(code, 'portable'));
    return { verdict: isRejected ? 'rejects' : gaps.length > 0 ? 'misreads' : 'accepts' };
  }).verdict;
}

/** Judges the loaded ALP files of an analysis under any profile, or those for which `includes` is true. */
export function judgePortability(
  { model, diagnostics }: { model: Model; diagnostics: readonly Diagnostic[] },
  includes: (path: string) => boolean = () => true,
): Portability {
  const unparsed = new Set<string>();
  for (const found of diagnostics) if (isParseError(found.code)) unparsed.add(found.file);
  const verdicts = [...model.files.values()]
    .filter(({ path }) => includes(path))
    .map((file) => (file.isUnread || unparsed.has(file.path) ? 'unknown' : judgeFile(file)));
  const total = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length;
  return sumPortability([
    {
      files: verdicts.length,
      rejected: total('rejects'),
      misread: total('misreads'),
      unknown: total('unknown'),
    },
  ]);
}

export function sumPortability(parts: readonly Omit<Portability, 'verdict'>[]): Portability {
  const sum = (key: keyof (typeof parts)[number]): number =>
    parts.reduce((total, part) => total + part[key], 0);
  const [rejected, misread, unknown] = [sum('rejected'), sum('misread'), sum('unknown')];
  const verdict = rejected > 0 ? 'rejects' : unknown > 0 ? 'unknown' : misread > 0 ? 'misreads' : 'accepts';
  return { verdict, files: sum('files'), rejected, misread, unknown };
}

/**
 * Says the verdict in one sentence. Returns undefined when there are no ALP files. `isValid` says that the files have no
 * errors, so that the sentence does not seem to contradict the list of problems.
 */
export function describePortability(
  { verdict, files, rejected, misread, unknown }: Portability,
  isValid = true,
): string | undefined {
  if (files === 0) return undefined;
  const some = (amount: number): string => {
    if (amount < files) return `${amount.toLocaleString('en-US')} of ${count(files, 'file')}`;
    return files === 1 ? 'this file' : files === 2 ? 'both files' : `all ${count(files, 'file')}`;
  };
  if (verdict === 'unknown') return 'ALP’s official tools: no verdict until every file parses.';
  if (verdict === 'accepts')
    return `${isValid ? '' : 'Despite the errors, '}ALP’s official tools accept ${some(files)}.`;
  const subject = `${isValid ? 'Valid, but ' : ''}ALP’s official tools`;
  if (verdict === 'misreads') return `${subject} misread ${some(misread)}.`;
  return `${subject} reject ${unknown > 0 ? 'at least ' : ''}${some(rejected)}${misread > 0 ? `, and misread ${misread.toLocaleString('en-US')}` : ''}.`;
}
