import type { Failable } from '../../alp/simulation/failures';
import { type Run, type SimulationEvent, STAGES, type TimeSpan } from '../../alp/simulation/result';
import { cached, type Location } from '../../core';
import { buildPagedList, type PagedList } from './paged-list';

/** A run laid out as a tree of rows: agents, their steps or tasks, and each task's stages and checks. */
export interface Timeline {
  rows: PagedList<TimelineRow>;
  /** For each row, a key that survives edits, and its depth from 0. */
  keys: string[];
  depths: Uint8Array;
  /** Row after row, and by start within a row. */
  bars: PagedList<Bar>;
  starts: Float64Array;
  ends: Float64Array;
  /** Each has the index of its row. */
  events: PagedList<SimulationEvent & { row: number }>;
  times: Float64Array;
}

export interface TimelineRow extends Partial<Pick<Failable, 'names' | 'group'>> {
  kind: 'lane' | 'stage' | Failable['kind'];
  name: string;
  place?: Location;
  /** For work that never starts or finishes: its own cause, or the name of what it waits for. */
  holdUp?: string;
  /** Its bars are those from `firstBar` up to `endBar`. */
  firstBar: number;
  endBar: number;
}

export interface Bar extends Pick<TimeSpan, 'round' | 'outcome'> {
  /** A lane is `busy` while any of its work runs. */
  kind: TimeSpan['kind'] | 'busy';
  /** The events that explain it. A bar with an outcome ends with the last of them. */
  events: number[];
}

type TimedBar = Bar & Pick<TimeSpan, 'start' | 'end'>;

interface RowNode {
  row: Omit<TimelineRow, 'firstBar' | 'endBar'>;
  bars: TimedBar[];
  children: Map<string, RowNode>;
}

const NO_AGENT = 'No agent';
const CAUSES = {
  blocked: 'blocked',
  'in-review': 'in review',
  failed: 'failed',
  cycle: 'on a cycle',
  'no-capacity': 'its owner takes no task',
  'no-tasks': 'has no tasks',
};

export function buildTimeline(run: Run, failables: readonly Failable[]): Timeline {
  const rows: TimelineRow[] = [];
  const keys: string[] = [];
  const depths: number[] = [];
  const bars: TimedBar[] = [];
  const eventRows = new Int32Array(run.events.length).fill(-1);
  function add(nodes: Map<string, RowNode>, path: readonly string[]): void {
    const ordered = [...nodes];
    // A project's tasks are listed as they start. Steps and checks keep the order in which they are written.
    if (run.project && path.length === 1) ordered.sort(([, a], [, b]) => getStart(a) - getStart(b));
    for (const [key, node] of ordered) {
      const firstBar = bars.length;
      for (const bar of node.bars) {
        bars.push(bar);
        if (bar.outcome) for (const event of bar.events) eventRows[event] = rows.length;
      }
      rows.push({ ...node.row, firstBar, endBar: bars.length });
      keys.push(JSON.stringify([...path, key]));
      depths.push(path.length);
      add(node.children, [...path, key]);
    }
  }
  add(buildLanes(run, failables), []);
  return {
    rows: buildPagedList(rows),
    keys,
    depths: Uint8Array.from(depths),
    bars: buildPagedList(bars.map(({ kind, round, outcome, events }) => ({ kind, round, outcome, events }))),
    starts: Float64Array.from(bars.map(({ start }) => start)),
    ends: Float64Array.from(bars.map(({ end }) => end)),
    events: buildPagedList(run.events.map((event, index) => ({ ...event, row: eventRows[index] ?? -1 }))),
    times: Float64Array.from(run.events.map(({ at }) => at)),
  };
}

function getStart({ bars }: RowNode): number {
  return bars.find(({ outcome }) => outcome)?.start ?? Number.MAX_VALUE;
}

/** Everything that can fail has a row, so that rows hold still when a failure keeps some from running. */
function buildLanes(run: Run, failables: readonly Failable[]): Map<string, RowNode> {
  const lanes = new Map<string, RowNode>();
  const addRow = (nodes: Map<string, RowNode> | undefined, key: string, row: RowNode['row']) =>
    nodes && cached(nodes, key, (): RowNode => ({ row, bars: [], children: new Map() }));
  const holdUps = describeHoldUps(run);
  const places = new Map(run.lanes.map(({ agent, place }) => [agent ?? '', place ?? undefined]));

  let work: RowNode | undefined;
  for (const { agent = '', ...failable } of failables) {
    if (failable.kind === 'check') {
      addRow(work?.children, `check ${failable.name}`, failable);
      continue;
    }
    const lane = addRow(lanes, agent, { kind: 'lane', name: agent || NO_AGENT, place: places.get(agent) });
    work = addRow(lane?.children, failable.name, { ...failable, holdUp: holdUps.get(failable.name) });
    if (run.task && run.seconds > 0)
      for (const name of STAGES) addRow(work?.children, `stage ${name}`, { kind: 'stage', name });
  }

  for (const span of run.spans) {
    const { kind, subject, task, stage, start, end } = span;
    const lane = lanes.get(run.lanes[span.lane]?.agent ?? '');
    const work = lane?.children.get(task ?? subject);
    const node =
      kind === 'check' || kind === 'stage' ? work?.children.get(`${kind} ${stage ?? subject}`) : work;
    node?.bars.push(span);
    if (kind !== 'attempt' && kind !== 'iteration') continue;
    const busy = lane?.bars.at(-1);
    if (busy && busy.end >= start) busy.end = Math.max(busy.end, end);
    else lane?.bars.push({ kind: 'busy', start, end, events: [] });
  }
  return lanes;
}

function describeHoldUps({ holdUps = [] }: Run): Map<string, string> {
  return new Map([
    ...holdUps.flatMap(({ subject, holds }) => holds.map((held) => [held, `held up by ${subject}`] as const)),
    ...holdUps.map(({ subject, cause }) => [subject, CAUSES[cause]] as const),
  ]);
}
