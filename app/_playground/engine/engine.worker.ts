import { expose } from 'comlink';
import { Analyzer } from '../../../lib/analysis';
import { Session } from '../../../lib/views';

expose(new Session(new Analyzer({ today: new Date().toISOString() })));
