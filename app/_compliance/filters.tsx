import type { Case } from '../../lib/compliance';
import { plainMessage } from '../../lib/core';
import { ignoreCompositionKey } from '../_ui/composition';
import { TextField } from '../_ui/dialog';
import { type Column, countCauses } from './columns';
import { AREA_TITLES } from './filter';
import type { PageState } from './page-state';
import { COVERAGE_TITLES } from './requirements';
import styles from './suite.module.css';
import type { Navigate } from './use-page-state';

type Option = readonly [value: string, title: string];

interface FiltersProps {
  cases: readonly Case[];
  columns: readonly Column[];
  state: PageState;
  navigate: Navigate;
}

export function Filters({ cases, columns, state, navigate }: FiltersProps) {
  const isCases = state.view === 'cases';
  const categories = new Set(
    cases.flatMap((item) => (item.kind === 'invalid' && item.expected?.category) || []),
  );
  const chosen = columns.find(({ id }) => id === state.parser);
  const searchLabel = isCases ? 'Filter by name' : 'Filter by text';

  function renderSelect(
    key: 'area' | 'expected' | 'parser' | 'cause' | 'coverage',
    label: string,
    options: readonly Option[],
  ) {
    // An address may hold a value that the page does not offer, which must still be seen to be in force.
    const isOffered = options.some(([value]) => value === state[key]);
    return (
      <select
        aria-label={label}
        value={state[key]}
        onChange={({ target }) => navigate({ ...(key === 'parser' && { cause: '' }), [key]: target.value })}
      >
        {options.map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
        {!isOffered && <option value={state[key]}>{state[key]}</option>}
      </select>
    );
  }

  function renderCheckbox(key: 'failures' | 'disagreements' | 'noRulings', label: string, hint: string) {
    return (
      <label title={hint}>
        <input type="checkbox" checked={state[key]} onChange={() => navigate({ [key]: !state[key] })} />
        {label}
      </label>
    );
  }

  return (
    <fieldset aria-label="Filters" className={styles.filters}>
      <TextField
        type="search"
        aria-label={searchLabel}
        placeholder={searchLabel}
        value={state.name}
        onKeyDown={ignoreCompositionKey}
        onText={(name) => navigate({ name }, 'typing')}
      />
      {isCases && renderSelect('area', 'Area', [['', 'Any area'], ...AREA_TITLES])}
      {isCases &&
        renderSelect('expected', 'Expected result', [
          ['', 'Any result'],
          ['valid', 'Valid'],
          ['invalid', 'Invalid'],
          ...[...categories].sort().map((category): Option => [category, category]),
        ])}
      {!isCases &&
        renderSelect('coverage', 'Coverage', [['', 'Tested or not'], ...Object.entries(COVERAGE_TITLES)])}
      {renderSelect('parser', 'Parser', [
        ['', 'All parsers'],
        ...columns.map(({ id, title }): Option => [id, title]),
      ])}
      {isCases &&
        (chosen || state.cause) &&
        renderSelect('cause', 'Cause', [
          ['', 'Any cause'],
          ...(chosen ? countCauses(chosen) : []).map(
            ([cause, total]): Option => [cause, `${plainMessage(cause)} (${total})`],
          ),
        ])}
      {renderCheckbox('failures', 'Only failures', 'One of the parsers that are shown fails')}
      {renderCheckbox(
        'disagreements',
        'Only disagreements',
        'The parsers that are shown have different verdicts',
      )}
      {renderCheckbox(
        'noRulings',
        'Leave out rulings',
        'A ruling is our reading, where the specification is silent or contradicts itself',
      )}
    </fieldset>
  );
}
