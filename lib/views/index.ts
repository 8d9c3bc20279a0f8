import type { Snapshot } from '../analysis/snapshot';
import type { PictureQuery } from '../diagrams/picture';
import { fixService } from '../language-service/fixes';
import type { Withheld } from '../share/outgoing';
import { countBySeverity } from './file-rows';
import type { LATER_VIEWS } from './later-views';
import { PANE_VIEWS } from './pane-views';
import { removedRanges } from './removed-ranges';
import { TRY_VIEWS } from './try';
import { withoutWithheld } from './withheld';

/**
 * The questions that a session answers. A view is `(snapshot, ...arguments) => answer`, with arguments and
 * answer in plain data, since both cross to another thread. Write it in a file of its own and list it here,
 * or in `LATER_VIEWS` if the first screen does without it.
 */
export const VIEWS = {
  ...PANE_VIEWS,
  ...fixService,
  ...TRY_VIEWS,
  counts: ({ analysis }: Snapshot) => countBySeverity(analysis.diagnostics),
  diagnostics: ({ analysis }: Snapshot) => analysis.diagnostics,
  diagnosticsOf: ({ analysis }: Snapshot, file: string) =>
    analysis.diagnostics.filter((found) => found.file === file),
  files: ({ analysis }: Snapshot) => analysis.files,
  outgoingDiagnostics: (snapshot: Snapshot, withheld: Withheld) =>
    withoutWithheld(snapshot, withheld).analysis.diagnostics,
  // Fetched when a compliance case is first asked for.
  fixture: async (snapshot: Snapshot, name: string, withheld: Withheld) => {
    const { files, analysis } = withoutWithheld(snapshot, withheld);
    return (await import('../compliance/fixture')).fixtureOf(files, name, analysis);
  },
  // Fetched when the Graph pane first opens.
  picture: async (snapshot: Snapshot, query: PictureQuery) =>
    (await import('../diagrams/picture')).pictureOf(snapshot, query),
  removedRanges,
};

export type Views = typeof VIEWS & typeof LATER_VIEWS;
export type ViewName = keyof Views;
export type ViewArguments<Name extends ViewName> =
  Parameters<Views[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type ViewAnswer<Name extends ViewName> = Awaited<ReturnType<Views[Name]>>;
