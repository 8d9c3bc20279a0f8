import type { Snapshot } from '../analysis';
import { cached, memoized } from '../core';
import { type Scope, selectVisible, type VisiblePart } from './choose';
import {
  type Diagram,
  type DiagramNode,
  type Entry,
  type Facet,
  findByHandle,
  type Handle,
  type Layer,
  type Subject,
  toNodeEntry,
} from './diagram';
import { type Drawing, layOut } from './layout/layout';
import type { Shape } from './layout/shape';
import { type Direction, measureDistances } from './reach';
import { listDiagramSubjects } from './subjects/subjects';

export interface PictureQuery extends Scope {
  subject?: Handle;
  selected?: Handle;
  /** The open file. Its subjects are listed however many the other files have. */
  file?: string;
  /** One of the drawing's `shapes`. Without it, the diagram flows its own way and does not wrap. */
  shape?: Shape;
}

export type SubjectChoice = Omit<Subject, 'draw' | 'folder'>;

/** All that the Graph pane shows. Its size is bounded by the query's limit, whatever the size of the tree. */
export interface Picture {
  subject: SubjectChoice;
  subjects: SubjectChoice[];
  drawing: Drawing;
  note: string | undefined;
  facets: readonly Facet[] | undefined;
  noun: string;
  counts: { total: number; matching: number; shown: number; edgesLeftOut: number };
  centre: Entry | undefined;
  selection: Selection | undefined;
}

export interface Selection extends Entry, Record<Direction, string[]> {
  lines: readonly string[];
  verdict: string;
  lists: { title: string; total: number; entries: Entry[] }[];
}

const MAX_MENU_ITEMS = 300;
const MAX_LIST_ENTRIES = 24;

const getDiagram = memoized((subject: Subject) => subject.draw());

export function buildPicture(snapshot: Snapshot, query: PictureQuery): Picture {
  const subjects = listDiagramSubjects(snapshot);
  const subject = findByHandle(subjects, query.subject) ?? findDefaultSubject(subjects, query.file);
  const diagram = getDiagram(subject);
  const filters = diagram.facets ? query : { around: query.around, limit: query.limit };
  const choice = selectVisible(diagram, filters);
  const { nodes, edges, matching, centre, edgesLeftOut } = choice;
  const shown = new Set(nodes.map(({ key }) => key));
  const selected = findByHandle(diagram.nodes, query.selected);
  const layers = getUsedLayers(diagram, choice);
  const more = countHiddenNeighbours(diagram, shown);
  return {
    subject: toSubjectChoice(subject),
    subjects: selectMenuSubjects(subjects, subject, query.file).map(toSubjectChoice),
    drawing: layOut({ flow: diagram.flow, layers, nodes, edges, more }, query.shape),
    note: diagram.note,
    facets: diagram.facets?.map(({ name, values }) => ({ name, values: values.slice(0, MAX_MENU_ITEMS) })),
    noun: diagram.noun,
    counts: { total: diagram.nodes.length, matching: matching.length, shown: nodes.length, edgesLeftOut },
    centre: centre && toNodeEntry(centre),
    selection: selected && describeSelection(diagram, selected, shown),
  };
}

/** Picks the first subject that has nodes, so that a pasted workflow or feature shows instead of an empty graph. */
function findDefaultSubject(subjects: readonly [Subject, ...Subject[]], file: string | undefined): Subject {
  const inOpenFolder = subjects.filter(({ folder }) => folder && file?.startsWith(folder)).reverse();
  const hasNodes = (subject: Subject): boolean => getDiagram(subject).nodes.length > 0;
  return [...inOpenFolder, ...subjects].find(hasNodes) ?? subjects[0];
}

function toSubjectChoice({ key, place, group, label }: Subject): SubjectChoice {
  return { key, place, group, label };
}

function selectMenuSubjects(
  subjects: readonly Subject[],
  chosen: Subject,
  file: string | undefined,
): Subject[] {
  const counts = new Map<string, number>();
  return subjects.filter((subject) => {
    const list = `${subject.group} ${subject.place?.file === file}`;
    const place = counts.get(list) ?? 0;
    counts.set(list, place + 1);
    return place < MAX_MENU_ITEMS || subject === chosen;
  });
}

/** The layers in use. A heading says when the limit cut its layer short. */
function getUsedLayers(diagram: Diagram, { nodes, matching }: VisiblePart): Map<number, Layer> {
  const used = [...new Set(nodes.map(({ layer }) => layer))].sort((a, b) => a - b);
  const totals = new Int32Array(diagram.layers.length);
  for (const { layer } of matching) totals[layer] = (totals[layer] ?? 0) + 1;
  return new Map(
    used.map((index) => {
      const layer = diagram.layers[index] ?? {};
      const shown = nodes.filter((node) => node.layer === index).length;
      const isCut = layer.heading && shown !== totals[index];
      return [index, isCut ? { ...layer, heading: `${layer.heading} · ${shown}/${totals[index]}` } : layer];
    }),
  );
}

function countHiddenNeighbours({ edges }: Diagram, shown: ReadonlySet<string>): Map<string, number> {
  const hidden = new Map<string, Set<string>>();
  for (const { from, to } of edges) {
    if (shown.has(from) === shown.has(to)) continue;
    const [near, far] = shown.has(from) ? [from, to] : [to, from];
    cached(hidden, near, () => new Set()).add(far);
  }
  return new Map([...hidden].map(([key, others]) => [key, others.size]));
}

function describeSelection(diagram: Diagram, node: DiagramNode, shown: ReadonlySet<string>): Selection {
  const { verdict, lists } = diagram.explain(node);
  const reached = (direction: Direction): string[] =>
    [...measureDistances(diagram, node, direction).keys()].flatMap(({ key }) => (shown.has(key) ? key : []));
  return {
    ...toNodeEntry(node),
    lines: node.lines,
    verdict,
    lists: lists
      .filter(({ entries }) => entries.length > 0)
      .map(({ title, entries }) => ({
        title,
        total: entries.length,
        entries: entries.slice(0, MAX_LIST_ENTRIES),
      })),
    upstream: reached('upstream'),
    downstream: reached('downstream'),
  };
}
