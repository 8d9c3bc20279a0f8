import { bundleChecker } from '../../../_build/embed-script';

export const dynamic = 'force-static';

export async function generateStaticParams(): Promise<{ file: string }[]> {
  return Array.from((await bundleChecker()).keys(), (file) => ({ file }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await params;
  const type = file.endsWith('.html') ? 'text/html' : 'text/javascript';
  return new Response((await bundleChecker()).get(file), { headers: { 'Content-Type': type } });
}
