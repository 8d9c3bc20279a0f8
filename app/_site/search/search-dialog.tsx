import { useState } from 'react';
import { ListPicker } from '../../_ui/list-picker';
import { sitePath } from '../site-path';
import styles from './site-search.module.css';
import { useSearch } from './use-search';

interface SearchDialogProps {
  title: string;
  /** What was typed while this code was downloading. */
  initialQuery: string;
  onClose(): void;
}

export function SearchDialog({ title, initialQuery, onClose }: SearchDialogProps) {
  const [query, setQuery] = useState(initialQuery);
  const answer = useSearch(query);
  return (
    <ListPicker
      title={title}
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
