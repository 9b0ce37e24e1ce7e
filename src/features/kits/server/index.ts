export { checkKit } from './check-kit.ts';
export { issueKit } from './issue-kit.ts';
