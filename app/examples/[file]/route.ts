import { listExamples, readExample } from '../../_build/examples';

export const dynamic = 'force-static';

export function generateStaticParams() {
  return listExamples().map(({ name }) => ({ file: `${name}.json` }));
}

export async function GET(_request: Request, { params }: { params: Promise<{ file: string }> }) {
  const { file } = await params;
  const example = listExamples().find(({ name }) => `${name}.json` === file);
  return example ? Response.json(readExample(example)) : new Response(null, { status: 404 });
}
