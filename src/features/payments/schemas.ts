export * from './schemas/batch.ts';
export * from './schemas/fields.ts';
export * from './schemas/new-batch.ts';
export * from './schemas/payables.ts';
export * from './schemas/payment.ts';
export * from './schemas/permissions.ts';
export * from './schemas/states.ts';
