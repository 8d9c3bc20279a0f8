import { readDiagnosticExamples } from '../../app/_build/diagnostic-examples';

export const DIAGNOSTIC_EXAMPLES = 'fixtures/diagnostics';

export const fixedExample = (code) => readDiagnosticExamples(code).fixed;
export const failingExample = (code) => readDiagnosticExamples(code).failing;
