/** Most urgent first. Aegis lists only the last three, but people write the first too. */
export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

const SPELLINGS: Record<Priority, RegExp> = {
  critical:
    /^(critical|urgent|blocker|blocking|asap|immediate|emergency|highest|top|(very|super|extremely) (high|urgent|important)|showstopper|p0)\b/,
  high: /^(high|important|major|must( have)?|p1)\b/,
  medium: /^(medium|med|mid|normal|moderate|standard|should( have)?|p2)\b/,
  low: /^(low|lowest|very low|not urgent|minor|trivial|backlog|optional|nice to have|could( have)?|someday|p[3-5])\b/,
};

/** The priority nearest to what someone wrote, such as `Urgent!` or `very-low`. */
export function readPriority(text: string): Priority | undefined {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const spelled = words.join(' ');
  return PRIORITIES.find((priority) => SPELLINGS[priority].test(spelled));
}

/** The nearest of the three priorities that Aegis lists. */
export function readListedPriority(text: string): Priority | undefined {
  const priority = readPriority(text);
  return priority === 'critical' ? 'high' : priority;
}
