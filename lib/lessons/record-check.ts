import { toTaskStatus } from '../aegis/kinds';
import { getLinkTarget } from '../aegis/links';
import type { AegisRecord, AegisTree } from '../aegis/model';
import { fieldText, getRecordLabel, isEmpty } from '../aegis/record';
import type { Snapshot } from '../analysis';
import { compileGlob, quote } from '../core';
import { type CandidateCondition, filterCandidates } from './conditions';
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
  const ifNone = `No record that can be read has the id ${quote(id)}.`;
  return filterCandidates(candidates, listConditions(check), ifNone).obstacle;
}

function* listConditions({
  file,
  status,
  has = [],
  refers = {},
}: Check<'record'>): Generator<CandidateCondition<Candidate>> {
  if (status !== undefined) {
    yield ({ record }) => {
      const written = fieldText(record, 'status');
      if (written === undefined) return `${quoteName(record)} has no \`status\`.`;
      const meant = record.kind === 'task' ? toTaskStatus(written) : written;
      return meant === status ? undefined : `In ${quoteName(record)}, \`status\` reads as ${quote(written)}.`;
    };
  }
  if (file !== undefined) {
    const isHome = compileGlob(file);
    yield ({ record }) =>
      isHome(record.path) ? undefined : `${quoteName(record)} is in ${quote(record.path)}.`;
  }
  for (const field of has) {
    yield ({ record }) =>
      isEmpty(record.fields.get(field)?.value) ? `${quoteName(record)} has no ${quote(field)}.` : undefined;
  }
  for (const [field, id] of Object.entries(refers)) {
    yield ({ tree, record }) =>
      tree.links
        .get(record)
        ?.some(
          (link) =>
            link.reference.field === field && tree.files.get(getLinkTarget(link) ?? '')?.record?.id === id,
        )
        ? undefined
        : `In ${quoteName(record)}, nothing in ${quote(field)} leads to ${quote(id)}.`;
  }
}

function quoteName(record: AegisRecord): string {
  return quote(getRecordLabel(record));
}
