import type { DrawnEdge, LegendEntry, Mark } from '../../../../lib/diagrams';
import styles from './figure.module.css';

export const SWATCH = { width: 34, height: 16 };

type ArrowProps = Pick<DrawnEdge, 'line' | 'mark' | 'path' | 'tip'> & { relation?: string };

export function Arrow({ line, mark, path, tip, relation }: ArrowProps) {
  const transform = `translate(${tip.x} ${tip.y}) rotate(${tip.angle})`;
  return (
    <g className={styles.edge} data-line={line} data-mark={mark} data-relation={relation}>
      <path d={path} className={styles.shaft} />
      <path d="M-1 0L-7 -3.5V3.5Z" className={styles.head} transform={transform} />
    </g>
  );
}

const GLYPHS: Record<Mark, string> = {
  critical: 'M0 -3.6L3.6 0L0 3.6L-3.6 0Z',
  cycle: 'M3.3 1.2A3.5 3.5 0 1 1 2.9 -2M3.5 -4.2V-1.5H0.8',
  now: 'M-2 -3.3L3.4 0L-2 3.3Z',
};

export function Badge({ mark, x, y }: { mark: Mark; x: number; y: number }) {
  return (
    <g className={styles.badge} data-mark={mark} transform={`translate(${x} ${y})`}>
      <circle r={7.5} />
      <path d={GLYPHS[mark]} />
    </g>
  );
}

export function Swatch({ entry: { line, mark } }: { entry: LegendEntry }) {
  const y = SWATCH.height / 2;
  const tip = { x: SWATCH.width - 1, y, angle: 0 };
  return (
    <>
      <Arrow line={line} mark={mark} path={`M1 ${y}H${SWATCH.width - 8}`} tip={tip} />
      {mark && <Badge mark={mark} x={8} y={y} />}
    </>
  );
}
