import { expect, test } from 'vitest';
import { notices } from '../features/notifications/server/index.ts';
import { languages } from '../rules/language.ts';
import { features } from './features.ts';

// A notice reaches locked screens, shared phones and inboxes. These tests walk all that any feature offers.

const offered = notices.in({ features });

/** A new name here is a decision: it must never be filled with an amount, a health detail or the body of a message. */
const harmless = [
  ...['name', 'former', 'issuer', 'worker', 'approver', 'company', 'association', 'source', 'target'],
  ...['document', 'title', 'subject', 'code', 'number', 'type', 'kind', 'what', 'step', 'state'],
  ...['date', 'day', 'dueDate', 'month', 'start', 'end', 'until', 'period', 'deadline', 'days', 'hours', 'count'],
];

const placeholdersOf = (words) => [...new Set([...words.matchAll(/\{(\w+)\}/g)].map(([, name]) => name))].sort();

test('no two notices share a type', () => {
  expect(offered.length).toBeGreaterThan(10);
  expect(offered.filter(({ type }, at) => offered.findIndex((other) => other.type === type) !== at)).toEqual([]);
});

test.each(offered)('$type has no place for an amount, in any language', ({ title, body }) => {
  const [first, ...others] = languages.map((language) => `${title[language]} ${body[language]}`);

  expect(placeholdersOf(first).filter((name) => !harmless.includes(name))).toEqual([]);
  for (const words of others) expect(placeholdersOf(words)).toEqual(placeholdersOf(first));
  for (const words of [first, ...others]) expect(words).not.toMatch(/\$|\breais\b|\bBRL\b/i);
});
