import { ChevronDown, Copy, Download } from 'lucide-react';
import { listDrawnNodes, type Picture, toMermaid } from '../../../../lib/diagrams';
import { copyText } from '../../../_ui/clipboard';
import { download } from '../../../_ui/download';
import { Menu } from '../../../_ui/menu';
import { usePlayground } from '../../store/context';
import { standaloneSvg } from './standalone-svg';

/** Exports what is drawn, so filters and the neighbourhood apply. */
export function ExportMenu({ picture: { drawing, subject, counts } }: { picture: Picture }) {
  const notify = usePlayground((state) => state.notify);
  const getMermaid = (): string => toMermaid({ ...drawing, nodes: listDrawnNodes(drawing) });

  async function copyMermaid(): Promise<void> {
    notify(
      (await copyText(getMermaid()))
        ? { tone: 'success', message: 'Copied the graph as Mermaid.' }
        : {
            tone: 'error',
            message: 'The browser refused access to the clipboard. Download the graph instead.',
          },
    );
  }

  const items = [
    { label: 'Copy as Mermaid', icon: Copy, onSelect: copyMermaid },
    {
      label: 'Download Mermaid',
      icon: Download,
      onSelect: () => download('graph.mmd', new Blob([getMermaid()], { type: 'text/plain' })),
    },
    {
      label: 'Download SVG',
      icon: Download,
      onSelect: () =>
        download('graph.svg', new Blob([standaloneSvg(drawing, subject.label)], { type: 'image/svg+xml' })),
    },
  ];
  return (
    <Menu label="Export" size="small" items={items} disabled={counts.shown === 0}>
      Export <ChevronDown aria-hidden />
    </Menu>
  );
}
