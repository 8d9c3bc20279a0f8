'use client';

import { Search } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { Button } from '../../_ui/button';
import { ListPicker } from '../../_ui/list-picker';
import { useShortcut } from '../../_ui/use-shortcut';
import { fetchJson, sitePath } from '../site-path';
import { SEARCH_INDEX_ROUTE, type SearchEntry, search } from './search';
import styles from './site-search.module.css';

const TITLE = 'Search the course and the reference';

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
  const [entries, setEntries] = useState<SearchEntry[]>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const fail = () => setFailure('The index could not be downloaded. Close this and try again.');
    fetchJson<SearchEntry[]>(SEARCH_INDEX_ROUTE).then(setEntries, fail);
  }, []);
  const found = useMemo(() => entries && search(entries, query), [entries, query]);
  return (
    <ListPicker
      title={TITLE}
      hint="A type, a field, a diagnostic code, or any words"
      query={query}
      found={found}
      isCurrent={found !== undefined}
      failure={failure}
      onQuery={setQuery}
      renderItem={({ title, place, text }) => (
        <span className={styles.result}>
          <strong>{title}</strong> <span>{place}</span> <span>{text}</span>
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
