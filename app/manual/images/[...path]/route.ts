import { readFileSync } from 'node:fs';
import { listManualImages, toDocsPath } from '../../../_build/manual';
import { getImageType } from '../../../_manual/routes';

export const dynamic = 'force-static';

export function generateStaticParams() {
  return listManualImages().map((path) => ({ path: path.split('/') }));
}

export async function GET(_request: Request, { params }: { params: Promise<{ path: string[] }> }) {
  const path = (await params).path.join('/');
  const type = listManualImages().includes(path) && getImageType(path);
  if (!type) return new Response(null, { status: 404 });
  return new Response(readFileSync(toDocsPath(path)), { headers: { 'Content-Type': type } });
}
