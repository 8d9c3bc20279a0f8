import type { Block } from './blocks';
import type { PhaseTitle } from './phase-title';

export interface Phase extends PhaseTitle {
  /** The heading, label, item or row that names the phase. */
  block: Block;
  /** The phase's text. For a row, these are made from its cells. */
  children: Block[];
}

export interface PhaseList {
  /** The path of the plan. */
  file: string;
  /** The heading that the list stands under, if any. */
  heading: string;
  phases: Phase[];
  /** Higher for a list that is more likely to be the plan of the work. */
  score: number;
}

/** A line that looks like a phase and gives no task. */
export interface PassedOver {
  line: number;
  text: string;
  reason: string;
}
