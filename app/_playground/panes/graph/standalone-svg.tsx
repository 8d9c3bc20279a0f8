import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { buildLegend, type Drawing } from '../../../../lib/diagrams';
import { Figure, Headings } from './figure';
import styles from './figure.module.css';
import { SWATCH, Swatch } from './shapes';

const STROKE = ['stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const FONT = ['font-family', 'font-size', 'font-weight', 'paint-order'];
const LEGEND = { row: 20, width: 240, margin: 14 };

/** The drawing and its legend as a file, in the colours on screen and with no need of the page's styles. */
export function standaloneSvg(drawing: Drawing, title: string): string {
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const root = createRoot(host);
  try {
    flushSync(() => root.render(<Sheet drawing={drawing} title={title} />));
    for (const shape of host.querySelectorAll('rect, path, circle, text')) {
      const style = getComputedStyle(shape);
      for (const name of ['fill', ...STROKE, ...(shape.tagName === 'text' ? FONT : [])]) {
        shape.setAttribute(name, style.getPropertyValue(name));
      }
    }
    for (const element of host.querySelectorAll('*')) {
      for (const name of element.getAttributeNames()) {
        if (/^(class|id|role|aria-.*|data-.*)$/.test(name)) element.removeAttribute(name);
      }
    }
    return `${new XMLSerializer().serializeToString(host.firstChild ?? host)}\n`;
  } finally {
    root.unmount();
    host.remove();
  }
}

function Sheet({ drawing, title }: { drawing: Drawing; title: string }) {
  const legend = buildLegend(drawing);
  const top = drawing.headroom;
  const legendTop = top + drawing.height + LEGEND.margin;
  const width = Math.max(drawing.width, LEGEND.width);
  const height = legendTop + legend.length * LEGEND.row + LEGEND.margin / 2;
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <rect className={styles.paper} width={width} height={height} />
      {top > 0 && <Headings drawing={drawing} />}
      <g transform={`translate(0 ${top})`}>
        <Figure drawing={drawing} idPrefix="" />
      </g>
      {legend.map((entry, row) => (
        <g key={entry.words} transform={`translate(${LEGEND.margin} ${legendTop + row * LEGEND.row})`}>
          <Swatch entry={entry} />
          <text className={styles.line} x={SWATCH.width + 6} y={12}>
            {entry.words}
          </text>
        </g>
      ))}
    </svg>
  );
}
