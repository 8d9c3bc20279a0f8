import { useCloseOnReplace } from '../store/use-close-on-replace';
import type { DialogControls, DialogRequest } from './dialog-request';
import { EmbedDialog } from './embed-dialog';
import { FixtureDialog } from './fixture-dialog';
import { ReportDialog } from './report-dialog';
import { ShareDialog } from './share-dialog';
import { ShrinkDialog } from './shrink/shrink-dialog';

export function RequestedDialog({ request, ...controls }: DialogControls & { request: DialogRequest }) {
  const replaceTree = useCloseOnReplace(controls.onClose);
  switch (request.kind) {
    case 'share':
      return <ShareDialog first={request.shared} {...controls} />;
    case 'shrink':
      return <ShrinkDialog target={request.target} replaceTree={replaceTree} {...controls} />;
    case 'fixture':
      return <FixtureDialog onClose={controls.onClose} />;
    case 'embed':
      return <EmbedDialog {...controls} />;
    case 'report':
      return <ReportDialog lead={request.lead} {...controls} />;
  }
}
