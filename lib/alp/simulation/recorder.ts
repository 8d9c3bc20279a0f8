import { count, LIMITS, type Location } from '../../core';
import type { Agent } from '../engines/agents';
import { Heap } from './heap';
import type { Lane, Run, Simulation, SimulationEvent, TimeSpan } from './result';
import { roundSeconds } from './time';

/** A step, a task or a check. */
export interface Subject {
  name: string;
  agent: Agent | undefined;
  place: Location;
}

/** Why something happens. */
export interface Cause {
  reason: string;
  place: Location;
}

type SpanDetails = Pick<TimeSpan, 'kind'> & Partial<Omit<TimeSpan, 'subject' | 'lane'>>;
type Outcome = NonNullable<TimeSpan['outcome']>;

interface Timer {
  at: number;
  rank: number;
  action(): void;
}

class LimitReached extends Error {}

/** Keeps a run's virtual clock and writes its events and spans, within the limits. */
export class Recorder {
  now = 0;
  readonly #events: SimulationEvent[] = [];
  readonly #spans: TimeSpan[] = [];
  readonly #lanes = new Map<Agent | undefined, number>();
  /** Room for one more event is kept for each open span, so that a run which is cut can still end them all. */
  readonly #open = new Map<TimeSpan, Subject>();
  readonly #timers = new Heap<Timer>((a, b) => a.at - b.at || a.rank - b.rank);
  #cut: string | undefined;

  get isCut(): boolean {
    return this.#cut !== undefined;
  }

  /** Of the actions that are due at one time, the lowest rank goes first. */
  schedule(seconds: number, rank: number, action: () => void): void {
    this.#timers.push({ at: roundSeconds(this.now + seconds), rank, action });
  }

  /** Calls `proceed` at the start and after the actions of each moment, until it gives false or nothing is due. */
  play(proceed: () => boolean): void {
    try {
      while (proceed()) {
        const at = this.#timers.peek()?.at;
        if (at === undefined) return;
        if (at > LIMITS.runSeconds) throw new LimitReached(count(LIMITS.runSeconds, 'second'));
        this.now = at;
        const due: (Timer | undefined)[] = [];
        while (this.#timers.peek()?.at === at) due.push(this.#timers.pop());
        for (const timer of due) timer?.action();
      }
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      this.#cut = `The run was cut short, because it would pass the limit of ${error.message}.`;
      this.cancelAll(this.#cut);
    }
  }

  /** Records an event that ends no span, and gives its index. */
  note(subject: Subject, event: SimulationEvent['event'], cause: Cause): number {
    this.#requireRoom(1);
    return this.#push(subject, event, cause);
  }

  /** Records an outcome that takes no time. */
  mark(subject: Subject, outcome: Outcome, cause: Cause, details: SpanDetails): TimeSpan {
    return this.addSpan(subject, { ...details, outcome, events: [this.note(subject, outcome, cause)] });
  }

  /** Records a `started` event, and opens a span. */
  start(subject: Subject, cause: Cause, details: SpanDetails): TimeSpan {
    this.#requireRoom(2);
    return this.open(subject, { ...details, events: [this.#push(subject, 'started', cause)] });
  }

  open(subject: Subject, details: SpanDetails): TimeSpan {
    this.#requireRoom(1);
    const span = this.addSpan(subject, details);
    this.#open.set(span, subject);
    return span;
  }

  /** Closes a span, and records its outcome as an event. */
  end(span: TimeSpan, outcome: Outcome, cause: Cause): void {
    const subject = this.#open.get(span);
    if (subject) span.events.push(this.#push(subject, outcome, cause));
    span.outcome = outcome;
    this.close(span);
  }

  close(span: TimeSpan): void {
    span.end = this.now;
    this.#open.delete(span);
  }

  /** Without a place, each event points at its own subject. */
  cancelAll(reason: string, place?: Location): void {
    for (const [span, subject] of this.#open)
      this.end(span, 'cancelled', { reason, place: place ?? subject.place });
  }

  addSpan({ name, agent }: Subject, details: SpanDetails): TimeSpan {
    const lane = this.#lanes.get(agent) ?? this.#lanes.size;
    this.#lanes.set(agent, lane);
    const span = { subject: name, lane, start: this.now, end: this.now, events: [], ...details };
    this.#spans.push(span);
    return span;
  }

  toRun(status: Simulation['status'], more: Omit<Simulation, 'status' | 'seconds' | 'events'>): Run {
    const toLane = (agent?: Agent): Lane => ({ agent: agent?.name ?? null, place: agent?.place ?? null });
    return {
      status: this.isCut ? 'failed' : status,
      seconds: this.now,
      events: this.#events,
      ...(this.#cut && { cut: this.#cut }),
      ...more,
      lanes: [...this.#lanes.keys()].map(toLane),
      spans: this.#spans.sort((a, b) => a.start - b.start),
    };
  }

  #requireRoom(events: number): void {
    if (this.#events.length + this.#open.size + events > LIMITS.runEvents)
      throw new LimitReached(count(LIMITS.runEvents, 'event'));
  }

  #push({ name }: Subject, event: SimulationEvent['event'], { reason, place }: Cause): number {
    return this.#events.push({ at: this.now, subject: name, event, reason, place }) - 1;
  }
}
