import { describePortability, judgePortability, OFFICIAL_VERSION, type Portability } from '../portable';
import type { TargetAnalysis } from './analyze-target';
import type { Target } from './disk/target';

/** Judges the files that were asked about. The engine sees an unreadable file as empty, so that one is left out. */
export function judgeTarget(analysis: TargetAnalysis, target: Target): Portability {
  const unreadable = new Set(target.unreadable.map(({ path }) => path));
  return judgePortability(analysis, (file) => target.covers(file) && !unreadable.has(file));
}

export function isCheckedAsPortable({ model, gradings }: TargetAnalysis): boolean {
  return [...model.files.keys()].every((file) => gradings.forAlpFile(model, file).profile === 'portable');
}

interface Run {
  /** Whether every ALP file was checked under the portable profile. */
  isPortable: boolean;
  /** Whether every file was read, and none has an error. */
  isValid: boolean;
}

/** The verdict as one line, which names the flag that gives the details. It is empty when there are no ALP files. */
export function portabilityText(portability: Portability, { isPortable, isValid }: Run): string {
  const sentence = describePortability(portability, isValid);
  if (sentence === undefined) return '';
  const hasHiddenDetails = !isPortable && hasDetails(portability);
  return `${sentence}${hasHiddenDetails ? ' To see why, run with --profile portable.' : ''}\n`;
}

/** A notice on the run as a whole. Good news gets none, as it would be repeated on every pull request. */
export function portabilityAnnotation(portability: Portability, run: Run): string {
  return hasDetails(portability) ? `::notice title=Portability::${portabilityText(portability, run)}` : '';
}

export function portabilityJson(portability: Portability) {
  return portability.files === 0 ? null : { ...portability, officialVersion: OFFICIAL_VERSION };
}

function hasDetails({ rejected, misread }: Portability): boolean {
  return rejected + misread > 0;
}
