import { buildSettingsSchema } from '../../lib/settings';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(buildSettingsSchema());
}
