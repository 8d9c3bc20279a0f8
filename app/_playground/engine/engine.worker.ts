import { expose } from 'comlink';
import { JoinedAnalyzer } from '../../../lib/analysis/joined-analyzer';
import { Session } from '../../../lib/views/session';

expose(new Session(new JoinedAnalyzer(undefined, new Date().toISOString())));
