import { TASK_STATUSES } from './kinds';

// An area is a folder with its own `tasks/`, `sessions/` and `decisions/`, such as `features/billing/`. It is written
// as a path under `.context/` with a final slash, and `.context/` itself is the empty path.

export const COMMON_AREA = 'common/';
export const FEATURES = 'features/';

const USUAL_AREA = /^(?:features\/[^/]+\/|common\/)/;
/** These hold the top level's records, or samples and notes that only look like records. */
const NO_AREA = /^(?:tasks|sessions|decisions|templates|examples?|docs?|ai|memory|plan)\//;
const STATUS_FOLDER = new RegExp(`/tasks/(?:${TASK_STATUSES.join('|')})/`);

/** The area of a path under `.context/`. In an unusual folder, only a status folder shows that the files are records. */
export function getArea(inner: string): string {
  if (NO_AREA.test(inner)) return '';
  const tasksAt = inner.search(STATUS_FOLDER);
  return tasksAt === -1 ? (USUAL_AREA.exec(inner)?.[0] ?? '') : inner.slice(0, tasksAt + 1);
}

/** What people call an area: `billing` for `features/billing/`. It is empty for the top level. */
export function getAreaName(area: string): string {
  return area.replace(/^features\/(?=.)/, '').slice(0, -1);
}

/** Whether the area's records belong to the whole project, and not to one feature. */
export function isSharedArea(area: string): boolean {
  return area === '' || area === COMMON_AREA;
}

/** Gives the name by which other areas refer to an id, such as `BILLING-TASK-001`. */
export function qualifyId(area: string, id: string): string {
  const words =
    getAreaName(area)
      .toUpperCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const prefix = words.map((word) => `${word}-`).join('');
  return id.startsWith(prefix) ? id : prefix + id;
}
