export { type Asking, askFor, requireAskable } from './ask-for.ts';
export { cancelAskedBy } from './cancel.ts';
export { presentHandIn } from './present.ts';
export { handInsInScope, selectHandIns } from './select-hand-ins.ts';
