export { type Customer, createCustomer, currentCustomer } from './customers.ts';
export { type DemoCompany, type DemoCustomer, type DemoPerson, demoCustomers } from './demo-cast.ts';
export { type DemoStage, demoSteps } from './demo-stage.ts';
