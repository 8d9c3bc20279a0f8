import { useEffect } from 'react';
import { type Handle, isSameShape, type PictureQuery, type Shape, toHandle } from '../../../../lib/diagrams';
import { useView } from '../../engine/use-view';
import { keptState } from '../../rows/use-kept-state';
import { usePlayground } from '../../store/context';

const useQuery = keptState<PictureQuery & { turn?: number }>({});
/** `isOpening` says that the drawing is being opened, and is not to be seen in another shape first. */
const useLayout = keptState<{ shape?: Shape; isOpening?: boolean }>({});

/** What the user asks to see, which lasts as long as the tree, and the worker's answer. */
export function useGraph() {
  const generation = usePlayground((state) => state.generation);
  const file = usePlayground((state) => state.active);
  const [query, setQuery] = useQuery(String(generation));
  const [{ shape, isOpening = false }, setLayout] = useLayout(String(generation));
  const { value: picture, args, error, isBehind } = useView('picture', [{ ...query, file, shape }]);
  const answered: typeof query = args?.[0] ?? {};
  const isSettled = JSON.stringify(answered) === JSON.stringify({ ...query, file, shape });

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

  // This key changes when the user asks for another part of the graph, or opens a file with another kind of diagram.
  const framing = `${answered.turn ?? 0} ${picture?.subject.group} ${picture?.noun}`;
  const reshape = (next: Shape, opens: boolean): void => setLayout({ shape: next, isOpening: opens });
  const isReshaping = isOpening && !isSameShape(shape, answered.shape);
  return { query, picture, error, isBehind, framing, isReshaping, ask, reshape };
}
