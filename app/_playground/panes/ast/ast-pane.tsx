import { PaneHeader } from '../../../_ui/pane';

export function AstPane() {
  return <PaneHeader title="AST" />;
}
