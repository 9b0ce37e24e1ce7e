export * from './schemas/states.ts';
