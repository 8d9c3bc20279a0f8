/** An entry of `fixtures/examples/index.json`. */
export interface Example {
  /** Its folder. */
  name: string;
  title: string;
  description: string;
  /** The file that it opens at. */
  active: string;
  /** The inspector's pane that shows its point. Without one, the pane stays as it is. */
  pane?: string;
}
