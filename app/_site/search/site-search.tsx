'use client';

import { Search } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../_ui/button';
import { ListPicker } from '../../_ui/list-picker';
import { useShortcut } from '../../_ui/use-shortcut';
import { sitePath } from '../site-path';
import styles from './site-search.module.css';
import { useSearch } from './use-search';

const TITLE = 'Search the course, the reference and the manual';

export function SiteSearch() {
  const [isOpen, setOpen] = useState(false);
  useShortcut('k', () => {
    if (!document.querySelector('dialog[open]')) setOpen(true);
  });
  return (
    <>
      <Button
        icon={Search}
        aria-label={TITLE}
        title={`${TITLE} (Ctrl+K or ⌘K)`}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <span className={styles.label}>Search</span>
      </Button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SearchDialog({ onClose }: { onClose(): void }) {
  const [query, setQuery] = useState('');
  const answer = useSearch(query);
  return (
    <ListPicker
      title={TITLE}
      hint="A question, a name, or an error message"
      query={query}
      found={answer.found}
      isCurrent={answer.query === query}
      failure={answer.hasFailed ? 'The index could not be downloaded. Close this and try again.' : undefined}
      onQuery={setQuery}
      renderItem={({ title, place, snippet }) => (
        <span className={styles.result}>
          <strong>{title}</strong> <span>{place}</span>{' '}
          <span>{snippet.map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece))}</span>
        </span>
      )}
      onChoose={({ route }) => {
        onClose();
        location.assign(sitePath(route));
      }}
      onClose={onClose}
    />
  );
}
