import { CircleX, Info, TriangleAlert } from 'lucide-react';
import { count, SEVERITIES, type Severity } from '../../lib/core';
import type { ProblemCounts } from '../../lib/views';

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };

export function SeverityIcon({ severity }: { severity: Severity }) {
  const Icon = ICONS[severity];
  return <Icon aria-hidden style={{ color: `var(--${severity})` }} />;
}

/** "1 error, 2 warnings" */
export function describeCounts(counts: ProblemCounts): string {
  const present = SEVERITIES.filter((severity) => counts[severity] > 0);
  return present.map((severity) => count(counts[severity], severity)).join(', ') || 'No problems';
}
