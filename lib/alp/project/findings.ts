import { cached, type Finding, quote } from '../../core';
import type { Report } from '../model';

/** The findings of the steps that look across files, by file. */
export class Findings {
  readonly byFile = new Map<string, Finding[]>();

  readonly report: Report = (about, found) => {
    const file = typeof about === 'string' ? about : about.file;
    const generated = typeof about === 'string' ? undefined : about.generated;
    const named = generated
      ? { ...found, message: `For the item ${quote(generated.item)}: ${found.message}` }
      : found;
    cached(this.byFile, file, () => []).push(named);
  };

  addAll(other: Findings): void {
    for (const [file, findings] of other.byFile) for (const found of findings) this.report(file, found);
  }
}
