import { useEffect, useMemo, useState } from 'react';
import { ListPicker } from '../../_ui/list-picker';
import { fetchJson, sitePath } from '../site-path';
import { SEARCH_INDEX_ROUTE, type SearchEntry, search } from './search';
import styles from './site-search.module.css';

interface SearchDialogProps {
  title: string;
  /** What was typed while this code was downloading. */
  initialQuery: string;
  onClose(): void;
}

export function SearchDialog({ title, initialQuery, onClose }: SearchDialogProps) {
  const [query, setQuery] = useState(initialQuery);
  const [entries, setEntries] = useState<SearchEntry[]>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const fail = () => setFailure('The index could not be downloaded. Close this and try again.');
    fetchJson<SearchEntry[]>(SEARCH_INDEX_ROUTE).then(setEntries, fail);
  }, []);
  const found = useMemo(() => entries && search(entries, query), [entries, query]);
  return (
    <ListPicker
      title={title}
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
