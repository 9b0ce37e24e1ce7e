export { keptFromExports } from './desk/kept-from-exports.ts';
