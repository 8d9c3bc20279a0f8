import { useEffect } from 'react';
import { type Handle, handleOf, type Picture, type PictureQuery } from '../../../../lib/diagrams';
import { useView } from '../../engine/use-view';
import { keptState } from '../../rows/use-kept-state';
import { usePlayground } from '../../store/context';

export interface Graph {
  query: PictureQuery;
  picture: Picture | undefined;
  error: Error | undefined;
  /** Changes when `picture` shows another part because it was asked to, and never because of an edit. */
  framing: string;
  ask(query: PictureQuery): void;
}

const useQuery = keptState<PictureQuery & { turn?: number }>({});

/** What the user asks to see, which lasts as long as the tree, and the worker's answer. */
export function useGraph(): Graph {
  const generation = usePlayground((state) => state.generation);
  const file = usePlayground((state) => state.active);
  const [query, setQuery] = useQuery(String(generation));
  const { value: picture, args, error } = useView('picture', [{ ...query, file }]);
  const answered: typeof query = args?.[0] ?? {};
  const isSettled = JSON.stringify(answered) === JSON.stringify({ ...query, file });

  // Handles follow what they stand for, so that it is still found after lines move and then its name changes.
  useEffect(() => {
    if (!picture || !isSettled) return;
    const follow = <Kept extends Handle>(kept?: Kept, found?: Handle) =>
      kept && { ...kept, ...(found && handleOf(found)) };
    const next = {
      ...query,
      subject: follow(query.subject, picture.subject),
      selected: follow(query.selected, picture.selection),
      around: follow(query.around, picture.centre),
    };
    if (JSON.stringify(next) !== JSON.stringify(query)) setQuery(next);
  });

  function ask(next: PictureQuery): void {
    const scopeOf = ({ subject, text, filters, around }: PictureQuery) =>
      JSON.stringify([subject, text, filters, around]);
    setQuery({ ...next, turn: (query.turn ?? 0) + Number(scopeOf(next) !== scopeOf(query)) });
  }

  return { query, picture, error, framing: `${answered.turn ?? 0} ${picture?.drawing.flow}`, ask };
}
