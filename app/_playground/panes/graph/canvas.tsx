import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useLayoutEffect } from 'react';
import {
  buildLegend,
  type DrawnNode,
  findNodeForKeyPress,
  type Handle,
  listDrawnNodes,
  type Picture,
} from '../../../../lib/diagrams';
import { IconButton } from '../../../_ui/button';
import { isLetter } from '../../../_ui/use-shortcut';
import styles from './canvas.module.css';
import { Figure, Headings } from './figure';
import { SWATCH, Swatch } from './shapes';
import { useViewport, type ViewportOptions } from './use-viewport';

interface CanvasProps extends ViewportOptions {
  picture: Picture;
  selected: string | undefined;
  /** Shown beside the zoom buttons. */
  children: ReactNode;
  onSelect(node: Handle | undefined, showsSource?: boolean): void;
  onOpen(node: Handle): void;
  onCentre(node: Handle): void;
}

const ZOOM_STEP = 1.25;
const PAN_STEP = 80;
const PANS = new Map([
  ['ArrowLeft', { left: -PAN_STEP }],
  ['ArrowRight', { left: PAN_STEP }],
  ['ArrowUp', { top: -PAN_STEP }],
  ['ArrowDown', { top: PAN_STEP }],
]);

/** The drawing in a box that scrolls and zooms. To assistive technology it is a list of nodes, grouped by layer. */
export function Canvas(props: CanvasProps) {
  const { picture, selected, isReshaping, children, onSelect, onOpen, onCentre } = props;
  const { drawing } = picture;
  const id = useId();
  const nodes = listDrawnNodes(drawing);
  const current = nodes.find(({ key }) => key === selected);
  const landmark = current ?? nodes.find(({ mark }) => mark && mark !== 'critical');
  const { frame, sheet, zoom, fit, show } = useViewport(drawing, landmark, props);

  // A node is scrolled to when the user chooses it, and not when an edit moves it.
  useLayoutEffect(() => {
    const isInUse = frame.current?.closest('[role="tabpanel"]')?.contains(document.activeElement);
    if (current && isInUse) show(current);
  }, [selected, picture.selection?.key]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = findNodeForKeyPress(drawing, selected, key);
    if (event.shiftKey && PANS.has(key)) event.currentTarget.scrollBy(PANS.get(key));
    else if (next) onSelect(next);
    else if (key === '+' || key === '=') zoom(ZOOM_STEP);
    else if (key === '-') zoom(1 / ZOOM_STEP);
    else if (key === '0') fit();
    else if (key === ' ') onSelect(current ?? nodes[0], true);
    else if (key === 'Enter' && current) onOpen(current);
    else if (isLetter(event, 'n') && current) onCentre(current);
    else if (key === 'Escape' && selected) onSelect(undefined);
    else return;
    event.preventDefault();
  }

  function nodeAt({ target }: MouseEvent): DrawnNode | undefined {
    const key =
      target instanceof Element ? target.closest('[data-key]')?.getAttribute('data-key') : undefined;
    return nodes.find((node) => node.key === key);
  }

  const { width, height, headroom } = drawing;
  return (
    <div className={styles.canvas}>
      <div
        ref={frame}
        role="listbox"
        tabIndex={0}
        aria-label={picture.subject.label}
        aria-describedby={`${id}keys`}
        aria-activedescendant={current && `${id}${nodes.indexOf(current)}`}
        className={styles.frame}
        onKeyDown={onKeyDown}
        onClick={(event) => event.detail > 1 || onSelect(nodeAt(event), true)}
        onDoubleClick={() => current && onOpen(current)}
      >
        <div
          className={styles.sheet}
          data-hidden={isReshaping || undefined}
          style={{ width: `calc(${width}px * var(--scale, 1))` }}
        >
          {headroom > 0 && (
            <svg aria-hidden className={styles.headings} viewBox={`0 0 ${width} ${headroom}`}>
              <Headings drawing={drawing} />
            </svg>
          )}
          <svg ref={sheet} role="presentation" viewBox={`0 0 ${width} ${height}`}>
            <Figure
              drawing={drawing}
              idPrefix={id}
              selected={selected}
              selection={current && picture.selection}
            />
          </svg>
        </div>
      </div>
      <p id={`${id}keys`} hidden>
        Arrow keys move between nodes. Enter goes to the source, and N shows the neighbourhood. Plus and minus
        zoom, 0 fits, and Shift with an arrow pans.
      </p>
      <ul aria-label="Legend" className={styles.legend}>
        {buildLegend(drawing).map((entry) => (
          <li key={entry.words}>
            <svg aria-hidden {...SWATCH}>
              <Swatch entry={entry} />
            </svg>
            {entry.words}
          </li>
        ))}
      </ul>
      <div className={styles.footer}>
        {children}
        <span className={styles.zoom}>
          <IconButton size="small" icon={ZoomOut} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton size="small" icon={ZoomIn} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
          <IconButton size="small" icon={Scan} label="Fit the whole graph" onClick={fit} />
        </span>
      </div>
    </div>
  );
}
