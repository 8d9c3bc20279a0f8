import { createAnalyzer } from '../../alp/analyzer';
import { keySpan, propertyOf } from '../../alp/syntax/tree';
import { getOwn } from '../../core/json';
import type { Files } from '../../core/paths';
import { applySplice } from '../changes';
import type { Settings, Snapshot } from '../snapshot';
import type { Given } from './goal';

/** It has an analyzer of its own, so it leaves every other snapshot's model valid. */
export function snapshotOf(files: Files, settings: Settings): Snapshot {
  return { files, settings, analysis: createAnalyzer().analyze({ files, ...settings }) };
}

export function suppose({ profile, env, files, set }: Given, snapshot: Snapshot): Snapshot {
  const { settings } = snapshot;
  return snapshotOf(
    { ...snapshot.files, ...(set && withField(set, snapshot)), ...files },
    { ...settings, profile: profile ?? settings.profile, env: env ?? settings.env },
  );
}

function withField({ type, id, field, to }: NonNullable<Given['set']>, { analysis, files }: Snapshot): Files {
  const object = analysis.model.objects.find((found) => found.type === type && found.id === id);
  const property = object && propertyOf(object.node, field);
  if (!object || !property) return {};
  const splice = { start: keySpan(property).end, end: property.end, text: `: ${to}` };
  return { [object.file]: applySplice(getOwn(files, object.file) ?? '', splice) };
}
