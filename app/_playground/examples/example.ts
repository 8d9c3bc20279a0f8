import type { Inputs } from '../../../lib/share';

/** An entry of `fixtures/examples/index.json`. */
export interface Example {
  /** The name of the example's folder. */
  name: string;
  title: string;
  description: string;
  /** The file to open first. */
  active: string;
  /** The inspector pane to open. Without one, the pane stays as it is. */
  pane?: string;
  /** What is typed or chosen in the panes. */
  inputs?: Inputs;
}
