import { readSiteReports } from '../../_build/reports';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(readSiteReports());
}
