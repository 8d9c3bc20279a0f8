import { PaneHeader } from '../../../_ui/pane';

export function ProblemsPane() {
  return <PaneHeader title="Problems" />;
}
