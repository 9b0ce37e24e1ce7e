import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Statement',
  month: 'Month',
  description: 'Description',
  when: 'Date',
  amount: 'Amount',
  balance: 'Balance',
  empty: 'Nothing has moved',
  emptyNext: 'What comes in and goes out shows here, with the balance after each line.',
} satisfies Translation<typeof portuguese>;
