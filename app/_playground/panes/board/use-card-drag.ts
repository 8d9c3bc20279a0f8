import { type ComponentProps, type DragEvent, useState } from 'react';
import type { Card, TaskStatus } from '../../../../lib/aegis';

/** Dragging a card to a column. Every other column takes the drop, so that a refusal can give its reason. */
export function useCardDrag(onDrop: (card: Card, to: TaskStatus) => void) {
  const [drag, setDrag] = useState<{ card: Card; from: TaskStatus; over?: TaskStatus }>();
  return {
    sourceProps: (card: Card, from: TaskStatus): ComponentProps<'div'> => ({
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.effectAllowed = 'move';
        // Firefox starts no drag without data, and the editor would take plain text.
        dataTransfer.setData('application/x-aegis-task', card.file);
        setDrag({ card, from });
      },
      onDragEnd: () => setDrag(undefined),
    }),
    targetProps(status: TaskStatus) {
      if (!drag || drag.from === status) return {};
      const dragOver = (event: DragEvent): void => {
        event.preventDefault();
        if (drag.over !== status) setDrag({ ...drag, over: status });
      };
      return {
        'data-drop': drag.card.refusals[status] === null ? 'allowed' : 'refused',
        'data-over': drag.over === status || undefined,
        onDragEnter: dragOver,
        onDragOver: dragOver,
        onDragLeave: () => setDrag({ ...drag, over: undefined }),
        onDrop(event: DragEvent) {
          event.preventDefault();
          setDrag(undefined);
          onDrop(drag.card, status);
        },
      };
    },
  };
}
