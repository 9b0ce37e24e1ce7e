export { demoPassword } from './demo.ts';
export { foundCustomer, setupLink } from './first-setup.ts';
export { grantRole, peopleWhoMay } from './grants.ts';
