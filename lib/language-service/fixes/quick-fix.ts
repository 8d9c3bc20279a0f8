import type { Diagnostic, Fix } from '../../core/diagnostics/diagnostic';
import type { Location } from '../../core/text/span';

export interface QuickFix extends Fix {
  /** What to look at afterwards, as a place in the tree after the edits. */
  shows: Location;
}

/** A fix by name. Its edits are worked out when it is chosen, so they can never be for an older text. */
export interface FixChoice extends Pick<Diagnostic, 'file' | 'line' | 'column' | 'code'> {
  title: string;
}
