import { targetOf } from '../aegis/links';
import type { AegisRecord, AegisTree } from '../aegis/model';
import { fieldText, isEmpty, labelOf } from '../aegis/record';
import { taskStatusOf } from '../aegis/schema';
import type { Snapshot } from '../analysis';
import { globMatcher } from '../core/glob/glob';
import { quote } from '../core/text/wording';
import { type Demand, sift } from './demands';
import type { Check, Obstacle } from './goal';

interface Candidate {
  tree: AegisTree;
  record: AegisRecord;
}

export function checkRecord(check: Check<'record'>, { analysis }: Snapshot): Obstacle {
  const { id } = check;
  const candidates = analysis.aegisTrees.flatMap((tree) =>
    tree.records.filter((record) => record.id === id).map((record) => ({ tree, record })),
  );
  return sift(candidates, demandsOf(check), `No record that can be read has the id ${quote(id)}.`).obstacle;
}

function* demandsOf({ file, status, has = [], refers = {} }: Check<'record'>): Generator<Demand<Candidate>> {
  if (status !== undefined) {
    yield ({ record }) => {
      const written = fieldText(record, 'status');
      if (written === undefined) return `${nameOf(record)} has no \`status\`.`;
      const meant = record.kind === 'task' ? taskStatusOf(written) : written;
      return meant === status ? undefined : `In ${nameOf(record)}, \`status\` reads as ${quote(written)}.`;
    };
  }
  if (file !== undefined) {
    const isHome = globMatcher(file);
    yield ({ record }) =>
      isHome(record.path) ? undefined : `${nameOf(record)} is in ${quote(record.path)}.`;
  }
  for (const field of has) {
    yield ({ record }) =>
      isEmpty(record.fields.get(field)?.value) ? `${nameOf(record)} has no ${quote(field)}.` : undefined;
  }
  for (const [field, id] of Object.entries(refers)) {
    yield ({ tree, record }) =>
      tree.links
        .get(record)
        ?.some(
          (link) => link.reference.field === field && tree.files.get(targetOf(link) ?? '')?.record?.id === id,
        )
        ? undefined
        : `In ${nameOf(record)}, nothing in ${quote(field)} leads to ${quote(id)}.`;
  }
}

function nameOf(record: AegisRecord): string {
  return quote(labelOf(record));
}
