export { solutionRequested } from './own-requests.ts';
