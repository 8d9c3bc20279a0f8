import { PaneHeader } from '../../_ui/pane';

export function FilesPane() {
  return <PaneHeader title="Files" />;
}
