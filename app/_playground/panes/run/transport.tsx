import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward, ZoomIn, ZoomOut } from 'lucide-react';
import { formatDuration } from '../../../../lib/alp';
import type { PlayedRun } from '../../../../lib/views';
import { Button, IconButton } from '../../../_ui/button';
import styles from './run.module.css';
import type { Playback } from './use-playback';

/** The buttons are never `disabled`, which would drop the focus at either end of the run. */
export function Transport({ run, playback }: { run: PlayedRun; playback: Playback }) {
  const { at, event, isPlaying, isAtEnd, zoom, maxZoom, seek, seekEvent, setZoom, toggle } = playback;
  return (
    <div className={styles.transport}>
      <Button
        size="small"
        variant="primary"
        icon={isPlaying ? Pause : Play}
        className={styles.play}
        onClick={toggle}
      >
        {isPlaying ? 'Pause' : 'Play'}
      </Button>
      <IconButton
        size="small"
        icon={ChevronFirst}
        label="Go to the start"
        className={styles.optional}
        aria-disabled={event <= 0 && at === 0}
        onClick={() => seekEvent(0)}
      />
      <IconButton
        size="small"
        icon={StepBack}
        label="Previous event"
        aria-disabled={event <= 0 && at === 0}
        onClick={() => seekEvent(run.timeline.times[event] === at ? event - 1 : event)}
      />
      <IconButton
        size="small"
        icon={StepForward}
        label="Next event"
        aria-disabled={isAtEnd}
        onClick={() => seekEvent(event + 1)}
      />
      <IconButton
        size="small"
        icon={ChevronLast}
        label="Go to the end"
        className={styles.optional}
        aria-disabled={isAtEnd}
        onClick={() => seek(Infinity)}
      />
      <span className={styles.clock}>{formatClock(at, isPlaying ? run.seconds / zoom : 0)}</span>
      <IconButton
        size="small"
        icon={ZoomOut}
        label="Zoom out"
        aria-disabled={zoom <= 1}
        onClick={() => setZoom(zoom / 2)}
      />
      <IconButton
        size="small"
        icon={ZoomIn}
        label="Zoom in"
        aria-disabled={zoom >= maxZoom}
        onClick={() => setZoom(zoom * 2)}
      />
    </div>
  );
}

/** Leaves out the units that would only flicker while a window of this length plays. */
function formatClock(at: number, windowSeconds: number): string {
  const unit = [3600, 60].find((size) => windowSeconds >= size * 60) ?? 1;
  return formatDuration(at < 10 ? Math.round(at * 10) / 10 : Math.round(at / unit) * unit);
}
