import { useEffect } from 'react';
import { type Handle, type PictureQuery, toHandle } from '../../../../lib/diagrams';
import { useView } from '../../engine/use-view';
import { keptState } from '../../rows/use-kept-state';
import { usePlayground } from '../../store/context';

const useQuery = keptState<PictureQuery & { turn?: number }>({});

/** What the user asks to see, which lasts as long as the tree, and the worker's answer. */
export function useGraph() {
  const generation = usePlayground((state) => state.generation);
  const file = usePlayground((state) => state.active);
  const [query, setQuery] = useQuery(String(generation));
  const { value: picture, args, error } = useView('picture', [{ ...query, file }]);
  const answered: typeof query = args?.[0] ?? {};
  const isSettled = JSON.stringify(answered) === JSON.stringify({ ...query, file });

  // Handles are refreshed from each answer, so that an object is still found after it moves and is then renamed.
  useEffect(() => {
    if (!picture || !isSettled) return;
    const follow = <Kept extends Handle>(kept?: Kept, found?: Handle) =>
      kept && { ...kept, ...(found && toHandle(found)) };
    const next = {
      ...query,
      subject: follow(query.subject, picture.subject),
      selected: follow(query.selected, picture.selection),
      around: follow(query.around, picture.centre),
    };
    if (JSON.stringify(next) !== JSON.stringify(query)) setQuery(next);
  });

  function ask(next: PictureQuery): void {
    const getScopeKey = ({ subject, text, filters, around }: PictureQuery) =>
      JSON.stringify([subject, text, filters, around]);
    setQuery({ ...next, turn: (query.turn ?? 0) + Number(getScopeKey(next) !== getScopeKey(query)) });
  }

  // This key changes when the user asks for another part of the graph, or the layout's direction changes.
  const framing = `${answered.turn ?? 0} ${picture?.drawing.flow}`;
  return { query, picture, error, framing, ask };
}
