import { useEffect, useEffectEvent, useState } from 'react';
import { findEventAt, type Moment, type PlayedRun } from '../../../../lib/views';

export interface Playback extends Moment {
  /** True until the playhead is moved, and again when it reaches the end. It then stays there as the run changes. */
  isAtEnd: boolean;
  isPlaying: boolean;
  zoom: number;
  maxZoom: number;
  setZoom(zoom: number): void;
  seek(at: number): void;
  seekEvent(event: number): void;
  toggle(): void;
}

/** A whole run plays in this much real time for each event, within the two bounds. */
const MS_PER_EVENT = 450;
const MIN_PLAY_MS = 4000;
const MAX_PLAY_MS = 20_000;
/** A hidden tab draws no frames, and must not jump ahead when it is shown again. */
const MAX_FRAME_MS = 100;
const MIN_WINDOW_SECONDS = 1;

export function usePlayback({ seconds, timeline }: PlayedRun): Playback {
  const [position, setPosition] = useState<Moment>();
  const [isPlaying, setPlaying] = useState(false);
  const [wantedZoom, setZoom] = useState(1);
  const maxZoom = Math.max(1, seconds / MIN_WINDOW_SECONDS);
  const zoom = Math.min(wantedZoom, maxZoom);
  const { times } = timeline;
  const at = Math.min(position?.at ?? seconds, seconds);
  // An edit may renumber the events, and then the time decides.
  const event = position && times[position.event] === at ? position.event : findEventAt(timeline, at);

  function moveTo(moment: Moment): void {
    const isEnd = moment.at >= seconds && moment.event >= times.length - 1;
    setPosition(isEnd ? undefined : moment);
    if (isEnd) setPlaying(false);
  }
  function moveToTime(time: number): void {
    const clamped = Math.max(0, Math.min(seconds, time));
    moveTo({ at: clamped, event: findEventAt(timeline, clamped) });
  }
  function moveToEvent(index: number): void {
    const clamped = Math.max(0, Math.min(times.length - 1, index));
    moveTo({ at: times[clamped] ?? 0, event: clamped });
  }

  const playMs = Math.max(MIN_PLAY_MS, Math.min(MAX_PLAY_MS, times.length * MS_PER_EVENT)) * zoom;
  const glide = useEffectEvent((ms: number) => moveToTime(at + (seconds * ms) / playMs));
  const hop = useEffectEvent(() => moveToEvent(event + Math.ceil((times.length * MS_PER_EVENT) / playMs)));
  useEffect(() => {
    if (!isPlaying) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      const timer = setInterval(hop, 2 * MS_PER_EVENT);
      return () => clearInterval(timer);
    }
    let before: number | undefined;
    let frame = requestAnimationFrame(function draw(now) {
      glide(Math.min(MAX_FRAME_MS, now - (before ?? now)));
      before = now;
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);

  return {
    at,
    event,
    isAtEnd: !position,
    isPlaying,
    zoom,
    maxZoom,
    setZoom: (next) => setZoom(Math.max(1, Math.min(maxZoom, next))),
    seek(time) {
      setPlaying(false);
      moveToTime(time);
    },
    seekEvent(index) {
      setPlaying(false);
      moveToEvent(index);
    },
    toggle() {
      setPlaying(!isPlaying);
      if (!isPlaying && (!position || at >= seconds)) moveToEvent(0);
    },
  };
}
