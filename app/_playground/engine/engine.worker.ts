import { expose } from 'comlink';
import { JoinedAnalyzer } from '../../../lib/service/joined-analyzer';
import { Session } from '../../../lib/service/session';

expose(new Session(new JoinedAnalyzer(undefined, new Date().toISOString())));
