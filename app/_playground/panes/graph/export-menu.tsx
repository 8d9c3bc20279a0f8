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
    const refusal = 'The browser refused access to the clipboard. Download the graph instead.';
    if (await copyText(getMermaid())) notify({ tone: 'success', message: 'Copied the graph as Mermaid.' });
    else notify({ tone: 'error', message: refusal });
  }

  const saveMermaid = () => download('graph.mmd', new Blob([getMermaid()], { type: 'text/plain' }));
  const saveSvg = () =>
    download('graph.svg', new Blob([standaloneSvg(drawing, subject.label)], { type: 'image/svg+xml' }));
  const items = [
    { label: 'Copy as Mermaid', icon: Copy, onSelect: copyMermaid },
    { label: 'Download Mermaid', icon: Download, onSelect: saveMermaid },
    { label: 'Download SVG', icon: Download, onSelect: saveSvg },
  ];
  return (
    <Menu label="Export" size="small" items={items} disabled={counts.shown === 0}>
      Export <ChevronDown aria-hidden />
    </Menu>
  );
}
