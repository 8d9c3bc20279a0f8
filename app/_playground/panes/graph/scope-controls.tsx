import type { ChangeEvent } from 'react';
import { count } from '../../../../lib/core';
import { NODE_LIMITS, type Picture, type PictureQuery, toHandle } from '../../../../lib/diagrams';
import { Button } from '../../../_ui/button';
import { ignoreCompositionKey } from '../../../_ui/composition';
import styles from './graph-pane.module.css';

interface ControlProps {
  picture: Picture;
  query: PictureQuery;
  ask(query: PictureQuery): void;
}

export function SubjectPicker({ picture: { subject, subjects }, query, ask }: ControlProps) {
  const asked = subjects.find(({ key }) => key === query.subject?.key) ?? subject;
  function show({ target }: ChangeEvent<HTMLSelectElement>): void {
    const chosen = subjects.find((each) => each.key === target.value);
    ask({ subject: chosen && toHandle(chosen) });
  }
  return (
    <select aria-label="Diagram" className={styles.subject} value={asked.key} onChange={show}>
      {[...new Set(subjects.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {subjects
            .filter((each) => each.group === group)
            .map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function Filters({ picture: { facets }, query, ask }: ControlProps) {
  if (!facets) return null;
  return (
    <div className={styles.bar}>
      <input
        type="search"
        aria-label="Filter by id or name"
        placeholder="Filter"
        autoCapitalize="off"
        spellCheck={false}
        value={query.text ?? ''}
        onKeyDown={ignoreCompositionKey}
        onChange={({ target }) => ask({ ...query, around: undefined, text: target.value })}
      />
      {facets.map(({ name, values }) => {
        const chosen = query.filters?.[name] ?? '';
        // The chosen value stays listed after an edit removes it, or the active filter would be invisible.
        const offered = [...new Set([...values, chosen])].filter(Boolean);
        if (offered.length === 0) return null;
        const filter = ({ target }: ChangeEvent<HTMLSelectElement>): void =>
          ask({ ...query, around: undefined, filters: { ...query.filters, [name]: target.value } });
        return (
          <select key={name} aria-label={`Filter by ${name}`} value={chosen} onChange={filter}>
            <option value="">Any {name}</option>
            {offered.map((value) => (
              <option key={value} value={value}>
                {value}
              </option>
            ))}
          </select>
        );
      })}
    </div>
  );
}

export function Neighbourhood({ picture: { centre }, query, ask }: ControlProps) {
  const { around } = query;
  const reach = (depth: string): void =>
    ask({ ...query, around: around && { ...around, depth: Number(depth) || undefined } });
  return (
    <div className={styles.bar}>
      <span className={styles.around}>
        Around <strong>{centre?.title}</strong>
      </span>
      <select aria-label="Reach" value={around?.depth ?? ''} onChange={({ target }) => reach(target.value)}>
        {[1, 2, 3].map((depth) => (
          <option key={depth} value={depth}>
            {count(depth, 'step')}
          </option>
        ))}
        <option value="">All the way</option>
      </select>
      <Button size="small" variant="outline" onClick={() => ask({ ...query, around: undefined })}>
        Leave
      </Button>
    </div>
  );
}

/** Says how much is left out, and why. */
export function Tally({ picture: { counts, noun, centre }, query, ask }: ControlProps) {
  const { total, matching, shown, edgesLeftOut } = counts;
  const isCut = shown < matching || edgesLeftOut > 0;
  const higher = NODE_LIMITS.find((limit) => limit > (query.limit ?? NODE_LIMITS[0]));
  const parts = [
    `${shown < total ? `${shown} of ` : ''}${count(total, noun)}`,
    shown < matching &&
      matching < total &&
      `${matching.toLocaleString('en-US')} ${centre ? 'in reach' : 'match'}`,
    edgesLeftOut > 0 && `${count(edgesLeftOut, 'edge')} left out`,
  ];
  return (
    <>
      <span role="status">{parts.filter(Boolean).join(', ')}</span>
      {isCut && higher && (
        <Button size="small" variant="outline" onClick={() => ask({ ...query, limit: higher })}>
          Show more
        </Button>
      )}
    </>
  );
}
