export { contractsInScope, inForce } from './scope.ts';
export { matchesWorker } from './search.ts';
export { type Terms, termsOn } from './terms-on.ts';
