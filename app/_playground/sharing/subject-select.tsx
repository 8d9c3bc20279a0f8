import { useId } from 'react';
import { plainMessage, printable, truncate } from '../../../lib/core';
import styles from './dialogs.module.css';
import { describeSubject, getSubjectLocation, type Subject } from './subject';

const MAX_OPTIONS = 200;
const MAX_OPTION_LENGTH = 120;

interface SubjectSelectProps {
  subjects: readonly Subject[];
  chosen: Subject;
  onChoose(subject: Subject): void;
}

/** Chooses what a report leads with. A subject far down a long list is chosen in its pane. */
export function SubjectSelect({ subjects, chosen, onChoose }: SubjectSelectProps) {
  const id = useId();
  const options = [...new Set([...subjects.slice(0, MAX_OPTIONS), chosen])];
  return (
    <>
      <label htmlFor={id} className={styles.label}>
        Lead with
      </label>
      <select
        id={id}
        className={styles.text}
        value={options.indexOf(chosen)}
        onChange={({ target }) => onChoose(options[Number(target.value)] ?? chosen)}
      >
        {options.map((subject, index) => (
          <option key={index} value={index}>
            {formatOption(subject)}
          </option>
        ))}
      </select>
    </>
  );
}

function formatOption(subject: Subject): string {
  const place = getSubjectLocation(subject);
  const text = subject.problem
    ? `${subject.problem.severity}: ${plainMessage(subject.problem.message)}`
    : describeSubject(subject);
  return printable(`${truncate(text, MAX_OPTION_LENGTH)}${place ? ` (${place.file}:${place.line})` : ''}`);
}
