import type { Snapshot } from '../../analysis';
import type { RunTarget } from './targets';

/** Builds the command, for a POSIX shell, that plays the same run in the tree's folder. */
export function buildCommand(
  { files, settings }: Snapshot,
  target: RunTarget,
  fail: readonly string[],
): string {
  const [path, other] = Object.keys(files).filter((file) => file.endsWith('.alp'));
  const isLoneFile = path !== undefined && other === undefined && !/(^|\/)\.alp\//.test(path);
  return [
    'alp-playground',
    'simulate',
    ...(isLoneFile ? [path.startsWith('-') ? `./${path}` : path] : []),
    ...(target.kind === 'project' ? [] : [`--${target.kind}`, target.id]),
    ...fail.flatMap((text) => ['--fail', text]),
    ...(settings.now ? ['--now', settings.now] : []),
    ...Object.entries(settings.env ?? {}).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ]
    .map((word) => (/^[\w./-][\w./:=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
