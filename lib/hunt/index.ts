export { generateSamples } from './generate/samples';
