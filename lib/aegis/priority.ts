import { createWordReader } from './wording';

/** Most urgent first. Aegis lists only the last three, but people write the first too. */
export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** The priority nearest to what someone wrote, such as `Urgent!` or `very-low`. */
export const readPriority = createWordReader<Priority>({
  critical:
    'critical|urgent|blocker|blocking|asap|immediate|emergency|highest|top|(very|super|extremely) (high|urgent|important)|showstopper|p0',
  high: 'high|important|major|must( have)?|p1',
  medium: 'medium|med|mid|normal|moderate|standard|should( have)?|p2',
  low: 'low|lowest|very low|minor|trivial|backlog|optional|nice to have|could( have)?|someday|p[3-5]',
});

/** The nearest of the three priorities that Aegis lists. */
export function readListedPriority(text: string): Priority | undefined {
  const priority = readPriority(text);
  return priority === 'critical' ? 'high' : priority;
}
