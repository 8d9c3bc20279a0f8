import type { DraftFix } from '../../core/diagnostics/diagnostic';
import { quote } from '../../core/text/wording';
import { removeReference } from '../field-edits';
import type { AegisRecord, Reference } from '../model';

export function removalFix(record: AegisRecord, reference: Reference): DraftFix | undefined {
  const edits = removeReference(record, reference);
  const title = `Remove ${quote(reference.text)} from ${quote(reference.field)}`;
  return edits.length > 0 ? { title, safe: false, edits } : undefined;
}
