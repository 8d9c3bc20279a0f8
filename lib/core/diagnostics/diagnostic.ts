import { PARTS, spend } from '../budget';
import type { Edit, TextEdit } from '../text/edits';
import type { FileSpan, Location, Span } from '../text/span';
import { quote } from '../text/wording';
import type { Code, Grading } from './catalogue';
import type { Category, Profile, Severity } from './severity';

export interface Diagnostic extends Location {
  severity: Severity;
  category: Category;
  code: Code;
  message: string;
  related?: RelatedPlace[];
  fixes?: Fix[];
}

export interface RelatedPlace extends Location {
  message: string;
}

export interface Fix {
  title: string;
  /** The fix cannot change what the author meant, so "fix all" may apply it. */
  safe: boolean;
  edits: Edit[];
}

/**
 * What a check reports. It has offsets and no severity, so it can be cached for every profile. A related span or edit
 * without `file` is in the finding's own file.
 */
export interface Finding extends Span {
  code: Code;
  message: string;
  related?: RelatedSpan[];
  fixes?: SpanFix[];
  /** The text that this mistake makes ambiguous. No fix of a finding inside it counts as safe. */
  ambiguous?: Span;
  /** Set by `latentFinding`. */
  isLatent?: true;
  /** Set by `shiftFinding`: the finding as it was reported. */
  origin?: Finding;
  /** Adds advice or fixes that are costly to work out. It is called only if the finding is shown. */
  complete?: (found: Finding, grading: Profile | Grading) => Finding;
}

export interface RelatedSpan extends FileSpan {
  message: string;
}

export interface SpanFix {
  title: string;
  safe: boolean;
  /** The edits' text uses `\n`, because they are converted to lines and columns before they are applied. */
  edits: (TextEdit<FileSpan> | Exclude<Edit, TextEdit> | { kind: 'remove-bom' })[];
}

const MAX_INTERNED = 256;
const recentTexts = new Map<string, string>();

/**
 * Interns a message or title, which a repeated mistake gives many times. The lookup also flattens the string. Where
 * every line is wrong, that saves 15 to 35% of the heap, and `PARTS.problem` relies on it.
 */
function intern(text: string): string {
  const known = recentTexts.get(text);
  if (known !== undefined) return known;
  if (recentTexts.size === MAX_INTERNED) recentTexts.clear();
  recentTexts.set(text, text);
  return text;
}

export function finding(code: Code, at: Span, message: string, ...fixes: (SpanFix | undefined)[]): Finding {
  spend(PARTS.problem);
  const result: Finding = { code, start: at.start, end: at.end, message: intern(message) };
  const offered = fixes.filter((fix) => fix !== undefined);
  for (const fix of offered) fix.title = intern(fix.title);
  // The array is copied, because one that has grown keeps spare capacity.
  if (offered.length > 0) result.fixes = offered.slice();
  return result;
}

/**
 * Records a problem that the fix of the warning at the same offset would cause. It is never shown. If the profile makes
 * it an error, the warning's unsafe fixes are not offered.
 */
export function latentFinding(code: Code, at: Span): Finding {
  return { ...finding(code, at, ''), isLatent: true };
}

export function replaceFix(title: string, safety: 'safe' | 'guess', at: Span, text: string): SpanFix {
  return { title, safe: safety === 'safe', edits: [{ start: at.start, end: at.end, text }] };
}

export function insertFix(title: string, safety: 'safe' | 'guess', offset: number, text: string): SpanFix {
  return replaceFix(title, safety, { start: offset, end: offset }, text);
}

/** A guess that changes a span to `name`. `text` is how the name is written there, such as in quotes. */
export function changeFix(at: Span, name: string, text = name): SpanFix {
  return replaceFix(`Change to ${quote(name)}`, 'guess', at, text);
}
