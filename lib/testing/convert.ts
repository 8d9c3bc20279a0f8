import { convertToAlp } from '../convert/convert';
import { applyEdits } from '../core/text/edits';
import { buildAegisTree, NOW } from './aegis';
import { brief, run } from './analysis';

/** Converts a tree and analyses the result. `notes(title)` lists a section of the preview as `file: message`. */
export function convert(before, request = {}) {
  const { edits, report } = convertToAlp(buildAegisTree(before), { now: NOW, ...request });
  const files = applyEdits({}, edits);
  const { objects, diagnostics } = run(files);
  return {
    files,
    report,
    diagnostics,
    byId: Object.fromEntries(objects.map((object) => [object.id, object])),
    errors: diagnostics.filter(({ severity }) => severity === 'error').map(brief),
    gaps: run(files, { profile: 'portable' })
      .diagnostics.map(({ code }) => code)
      .filter((code) => code.startsWith('portable-')),
    notes: (title = '') =>
      report
        .filter((section) => section.title.includes(title))
        .flatMap(({ notes }) => notes)
        .flatMap(({ message, files }) => files.map((file) => `${file}: ${message}`)),
  };
}
