export * from './schemas/loans.ts';
export * from './schemas/payouts.ts';
export * from './schemas/permissions.ts';
export * from './schemas/rules.ts';
export * from './schemas/states.ts';
