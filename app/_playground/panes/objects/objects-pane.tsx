import { PaneHeader } from '../../../_ui/pane';

export function ObjectsPane() {
  return <PaneHeader title="Objects" />;
}
