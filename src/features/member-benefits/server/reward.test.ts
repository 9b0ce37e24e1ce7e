import { expect, test } from 'vitest';
import { rewardOf, ruleFor } from './reward.ts';

const aRule = (id, more) => ({
  id,
  event: 'purchase',
  agreementId: null,
  active: true,
  startsOn: '2025-01-01',
  endsOn: null,
  ...more,
});

test("a partner's own rule beats a general one, and a later one beats an earlier", () => {
  const rules = [
    aRule('general'),
    aRule('campaign', { startsOn: '2025-06-01', endsOn: '2025-06-30' }),
    aRule('own', { agreementId: 'pharmacy', startsOn: '2024-01-01' }),
    aRule('off', { active: false, startsOn: '2025-05-01' }),
    aRule('welcome', { event: 'joining' }),
  ];
  const chosen = (day, agreementId) => ruleFor(rules, 'purchase', day, agreementId)?.id;

  expect(
    ['2024-12-31', '2025-05-31', '2025-06-01', '2025-06-30', '2025-07-01'].map((day) => chosen(day, 'market')),
  ).toEqual([undefined, 'general', 'campaign', 'campaign', 'general']);
  expect(chosen('2025-06-15', 'pharmacy')).toBe('own');
  expect(ruleFor(rules, 'joining', '2025-06-15').id).toBe('welcome');
});

test('a reward drops the fraction of a centavo, and stops at the cap', () => {
  expect(rewardOf({ rate: '0.025', amount: null }, 9999)).toBe(249);
  expect(rewardOf({ rate: '0.05', amount: 1000 }, 50_000)).toBe(1000);
  expect(rewardOf({ rate: null, amount: 1500 })).toBe(1500);
});
