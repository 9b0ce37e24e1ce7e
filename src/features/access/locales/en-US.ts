import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'How do you want to go in?',
  description: 'You can switch profile later, from your account menu.',
  profilesAt: 'Your profiles at {{customer}}',
  otherCustomers: 'Other organizations',
  purpose: {
    RH: 'Workers, imports and payslips',
    EMPREGADO: 'Your payslips and notices',
    GESTOR: 'Follow your team',
  },
  inactive: {
    title: 'This user is inactive!',
    advice: 'Please contact your HR department.',
    back: 'Back to sign-in',
  },
} satisfies Translation<typeof portuguese>;
