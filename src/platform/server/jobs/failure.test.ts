import { DrizzleQueryError } from 'drizzle-orm';
import pg from 'pg';
import { expect, test } from 'vitest';
import { refuseRequest } from '../refusal.ts';
import { failureOf, ProcessDied, storedFailure } from './failure.ts';

const withCode = (error, code) => Object.assign(error, { code });

test.each([
  ['connection', 'ECONNREFUSED', withCode(new Error('Ana'), 'ECONNREFUSED')],
  ['connection', 'ETIMEDOUT', new TypeError('Ana', { cause: withCode(new Error('Ana'), 'ETIMEDOUT') })],
  [
    'database',
    '23505',
    new DrizzleQueryError('insert', ['Ana'], withCode(new pg.DatabaseError('Ana', 0, 'error'), '23505')),
  ],
  ['refusal', 'NOT_FOUND', refuseRequest('NOT_FOUND', { name: 'Ana' })],
  ['process-died', null, new ProcessDied('Ana')],
  ['unexpected', null, withCode(new Error('Bad row\n    at folha/Ana.ts:1:1'), 'Ana 529.982.247-25')],
  ['unexpected', null, 'Ana'],
])('%s (%s) keeps nothing of what the error was about', (cause, code, error) => {
  expect(failureOf(error)).toMatchObject({ cause, code });
  expect(JSON.stringify(failureOf(error))).not.toContain('Ana');
});

test('a failure says where it was thrown, without the path to the program', () => {
  expect(failureOf(new Error()).frames[0]).toMatch(/^jobs\/failure\.test\.ts:\d+$/);
});

test('a lease that ran out reads as a dead process', () => {
  expect(storedFailure({ value: { message: 'job failed by timeout in active state' } }).cause).toBe('process-died');
  expect(storedFailure(null)).toBeNull();
});
