import { listExamples, readExample } from './_build/examples';
import { PlaygroundPage } from './_playground/playground-page';

export default function Page() {
  return <PlaygroundPage tree={readExample(listExamples()[0])} />;
}
