import { keySpan, propertyOf } from '../alp/syntax/tree';
import { analyzeVariant, type Snapshot } from '../analysis';
import { getOwn } from '../core/json';
import type { Files } from '../core/paths';
import { applyTextEdits } from '../core/text/edits';
import type { Given } from './goal';

export function suppose({ profile, env, files, set }: Given, snapshot: Snapshot): Snapshot {
  const { settings } = snapshot;
  return analyzeVariant(
    snapshot,
    { ...snapshot.files, ...(set && withField(set, snapshot)), ...files },
    { ...settings, profile: profile ?? settings.profile, env: env ?? settings.env },
  );
}

function withField({ type, id, field, to }: NonNullable<Given['set']>, { analysis, files }: Snapshot): Files {
  const object = analysis.model.objects.find((found) => found.type === type && found.id === id);
  const property = object && propertyOf(object.node, field);
  if (!object || !property) return {};
  const edit = { start: keySpan(property).end, end: property.end, text: `: ${to}` };
  return { [object.file]: applyTextEdits(getOwn(files, object.file) ?? '', [edit]) };
}
