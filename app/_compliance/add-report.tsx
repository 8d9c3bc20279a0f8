import { FilePlus } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../_ui/button';
import { DropOverlay } from '../_ui/drop-overlay';
import { EmptyState } from '../_ui/pane';

/** Takes reports from a file picker, or dropped anywhere on the page. */
export function AddReport({ onFiles }: { onFiles(files: File[]): void }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outline" icon={FilePlus} onClick={() => picker.current?.click()}>
        Add a report
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // Otherwise the same file could not be chosen twice in a row.
          target.value = '';
        }}
      />
      <DropOverlay onDrop={({ files }) => onFiles(Array.from(files))}>
        <EmptyState icon={FilePlus} title="Drop to add a report">
          It stays in this tab. Nothing is uploaded.
        </EmptyState>
      </DropOverlay>
    </>
  );
}
