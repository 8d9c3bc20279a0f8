import { Ellipsis, FileArchive, FileDown, FileUp } from 'lucide-react';
import { useRef } from 'react';
import { baseName } from '../../../lib/core';
import { Menu, type MenuItem } from '../../_ui/menu';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { downloadOpenFile, downloadZip } from './downloads';
import { buildEmptyProjectItem } from './empty-project';
import { FileInput } from './open-folder';

export function TransferMenu({ moreItems }: { moreItems: readonly MenuItem[] }) {
  const store = usePlaygroundStore();
  const active = usePlayground((state) => state.active);
  const input = useRef<HTMLInputElement>(null);
  const disabled = active === undefined;
  const items: MenuItem[] = [
    buildEmptyProjectItem(store),
    { label: 'Open a zip or .alp files', icon: FileUp, onSelect: () => input.current?.click() },
    { label: 'Download a zip', icon: FileArchive, disabled, onSelect: () => void downloadZip(store) },
    {
      label: `Download ${baseName(active ?? 'the open file')}`,
      icon: FileDown,
      disabled,
      onSelect: () => downloadOpenFile(store),
    },
    ...moreItems,
  ];
  return (
    <>
      <Menu size="small" icon={Ellipsis} label="Import and export" items={items} />
      <FileInput ref={input} kind="files" />
    </>
  );
}
