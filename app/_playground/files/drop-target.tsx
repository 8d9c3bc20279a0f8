import { FolderDown } from 'lucide-react';
import { DropOverlay } from '../../_ui/drop-overlay';
import { EmptyState } from '../../_ui/pane';
import { usePlaygroundStore } from '../store/context';
import { droppedCandidates, findDroppedFolder } from './disk';
import { openChosen } from './open-folder';

/** Opens folders, zips and files dropped anywhere on the page. */
export function DropTarget() {
  const store = usePlaygroundStore();
  return (
    <DropOverlay
      onDrop={(transfer) =>
        openChosen(
          store,
          Array.from(transfer.files),
          droppedCandidates(transfer),
          findDroppedFolder(transfer),
        )
      }
    >
      <EmptyState icon={FolderDown} title="Drop to open">
        Only <code>.alp</code> files, Aegis records and ignore files are read, from a folder or a zip. Nothing
        is uploaded.
      </EmptyState>
    </DropOverlay>
  );
}
