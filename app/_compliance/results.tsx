import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { type Case, filterCases, listCaseCategories, type Result, tally } from '../../lib/compliance';
import { count } from '../../lib/core';
import { TextField } from '../_ui/dialog';
import { EmptyState } from '../_ui/pane';
import { ToneIcon } from '../_ui/toast';
import { CaseRow } from './case-row';
import styles from './suite.module.css';

const AREA_TITLES = new Map([
  ['syntax', 'Syntax'],
  ['schema', 'Schema validation'],
  ['graph', 'Dependency graph'],
  ['policy', 'Policy enforcement'],
  ['lifecycle', 'Lifecycle'],
]);

const NO_FILTER = { area: '', outcome: '', text: '', rulings: true, onlyFailures: false };

export function Results({ cases, results }: { cases: readonly Case[]; results: readonly Result[] }) {
  const [filter, setFilter] = useState(NO_FILTER);
  if (cases.length === 0) return null;

  const { area, outcome, text, rulings, onlyFailures } = filter;
  const change = (changes: Partial<typeof filter>): void => setFilter({ ...filter, ...changes });
  const named = filterCases(cases, { names: [text.trim().toLowerCase().replace(/\s+/g, '-')], rulings });
  const names = new Set(named.map(({ name }) => name));
  const shown = results.filter(
    ({ case: item, verdict }) =>
      names.has(item.name) &&
      (area === '' || item.area === area) &&
      (outcome === '' || outcome === item.kind || listCaseCategories(item).includes(outcome)) &&
      (!onlyFailures || verdict.failure),
  );
  const errorCategories = new Set(
    cases.flatMap((item) => (item.kind === 'invalid' && item.expected?.category) || []),
  );
  const toggleFailures = (): void => change({ onlyFailures: !onlyFailures });
  const showAll = { label: 'Show all', run: () => setFilter(NO_FILTER) };
  return (
    <>
      <fieldset aria-label="Categories" className={styles.areas}>
        {[...AREA_TITLES].map(([id, title]) => (
          <Area
            key={id}
            title={title}
            total={cases.filter((item) => item.area === id).length}
            results={results.filter((result) => result.case.area === id)}
            isChosen={id === area}
            onToggle={() => change({ area: id === area ? '' : id })}
          />
        ))}
      </fieldset>
      <fieldset aria-label="Filters" className={styles.filters}>
        <TextField
          type="search"
          aria-label="Filter by name"
          placeholder="Filter by name"
          value={text}
          onText={(text) => change({ text })}
        />
        <select
          aria-label="Expected result"
          value={outcome}
          onChange={({ target }) => change({ outcome: target.value })}
        >
          <option value="">Any result</option>
          <option value="valid">Valid</option>
          <option value="invalid">Invalid</option>
          {[...errorCategories].sort().map((category) => (
            <option key={category}>{category}</option>
          ))}
        </select>
        <label>
          <input type="checkbox" checked={onlyFailures} onChange={toggleFailures} />
          Only failures
        </label>
        <label title="Cases that rest on our reading, where the specification is silent or contradicts itself">
          <input type="checkbox" checked={!rulings} onChange={() => change({ rulings: !rulings })} />
          Leave out rulings
        </label>
        <span className={styles.quiet}>{count(shown.length, 'case')}</span>
      </fieldset>
      <ul aria-label="Cases" className={styles.cases}>
        {shown.map((result) => (
          <CaseRow key={result.case.name} result={result} />
        ))}
      </ul>
      {shown.length === 0 && results.length === cases.length && (
        <EmptyState icon={ListFilter} title="No case matches" action={showAll} />
      )}
    </>
  );
}

interface AreaProps {
  title: string;
  total: number;
  /** The results that have arrived so far. */
  results: readonly Result[];
  isChosen: boolean;
  onToggle(): void;
}

function Area({ title, total, results, isChosen, onToggle }: AreaProps) {
  const { passed, failed } = tally(results);
  return (
    <button type="button" className={styles.area} aria-pressed={isChosen} onClick={onToggle}>
      <strong>{title}</strong>{' '}
      <span>
        {(failed > 0 || passed === total) && <ToneIcon tone={failed > 0 ? 'error' : 'success'} />}
        {passed} of {total} passed
      </span>
    </button>
  );
}
