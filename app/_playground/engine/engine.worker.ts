import { expose } from 'comlink';
import { Analyzer } from '../../../lib/analysis';
import { Session } from '../../../lib/views/session';

expose(new Session(new Analyzer({ today: new Date().toISOString() })));
