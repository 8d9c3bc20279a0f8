import type { Metadata } from 'next';
import { listExamples, readExample } from './_build/examples';
import { buildFirstAnswers } from './_build/first-answers';
import { readIssueRepository } from './_build/issue-repository';
import { readLiveParsers } from './_build/live-parsers';
import { HIDE_UNTIL_OPEN } from './_playground/first-paint';
import { PlaygroundPage } from './_playground/playground-page';

const repository = readIssueRepository();
export const metadata: Metadata = repository ? { other: { 'issue-repository': repository } } : {};

export default async function Page() {
  const examples = listExamples();
  const tree = readExample(examples[0]);
  const firstAnswers = await buildFirstAnswers(tree);
  // The modules' paths stay out of the page.
  const parsers = readLiveParsers().map(({ name, timeout }) => ({ name, timeout }));
  return (
    <>
      <script>{HIDE_UNTIL_OPEN}</script>
      <PlaygroundPage tree={tree} firstAnswers={firstAnswers} examples={examples} parsers={parsers} />
      {/* The panes would move if they were painted before all of the page had arrived. */}
      <link rel="expect" href="#page-end" blocking="render" />
      <div id="page-end" hidden />
    </>
  );
}
