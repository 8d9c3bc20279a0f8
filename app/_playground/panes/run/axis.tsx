import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { formatDuration } from '../../../../lib/alp';
import { listTicks, type PlayedRun, type TimeWindow } from '../../../../lib/views';
import styles from './timeline.module.css';
import type { Playback } from './use-playback';

const SLIDER_STEPS = 1000;
const MIN_TICK_PIXELS = 52;
const PIXELS_PER_CHARACTER = 7;
const EVENT_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The time axis, with its grid lines and the playhead. An invisible slider lies over it. */
export function Axis({ run, playback, window }: { run: PlayedRun; playback: Playback; window: TimeWindow }) {
  const { at, event, seek, seekEvent } = playback;
  const scale = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width || 300));
    if (scale.current) observer.observe(scale.current);
    return () => observer.disconnect();
  }, []);

  function onKeyDown(key: KeyboardEvent): void {
    const step = EVENT_STEPS[key.key];
    if (key.altKey || (step === undefined && key.key !== ' ')) return;
    key.preventDefault();
    if (step === undefined) playback.toggle();
    else seekEvent(event + step);
  }

  const longest = Math.max(
    0,
    ...listTicks(window, width / MIN_TICK_PIXELS).map((tick) => formatDuration(tick).length),
  );
  const ticks = listTicks(window, width / Math.max(MIN_TICK_PIXELS, longest * PIXELS_PER_CHARACTER));
  return (
    <div className={styles.axis}>
      <div ref={scale} aria-hidden className={styles.scale}>
        {ticks.map((tick) => {
          const share = (tick - window.from) / window.seconds;
          const label = formatDuration(tick);
          return (
            <span key={tick} className={styles.tick} style={{ left: `${100 * share}%` }}>
              {(1 - share) * width > label.length * PIXELS_PER_CHARACTER - 8 && label}
            </span>
          );
        })}
        <span className={styles.playhead} />
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${formatDuration(Math.round(at))} of ${formatDuration(run.seconds)}`}
        max={SLIDER_STEPS}
        value={run.seconds ? Math.round((SLIDER_STEPS * at) / run.seconds) : SLIDER_STEPS}
        onChange={({ target }) => seek(run.seconds * (target.valueAsNumber / SLIDER_STEPS))}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
