import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';

const TYPING_PAUSE_MS = 700;

/** Announces its text once typing pauses. It is rendered outside its pane, which a narrow screen hides. */
export function Announcement({ text }: { text: string }) {
  const [spoken, setSpoken] = useState('');
  // There is no document while the page's HTML is built.
  const [body, setBody] = useState<HTMLElement>();
  useEffect(() => setBody(document.body), []);
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  if (!body) return null;
  return createPortal(
    <div role="status" aria-label="Problem count" className="visually-hidden" style={{ top: 0 }}>
      {spoken}
    </div>,
    body,
  );
}
