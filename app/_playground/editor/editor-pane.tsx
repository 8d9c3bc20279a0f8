import { PaneHeader } from '../../_ui/pane';
import { usePlayground } from '../store/context';

export function EditorPane() {
  return <PaneHeader title={usePlayground((state) => state.active)} />;
}
