import { expose } from 'comlink';
import { createAnalyzer } from '../../../lib/alp/analyzer';
import { Session } from '../../../lib/service/session';

expose(new Session(createAnalyzer()));
