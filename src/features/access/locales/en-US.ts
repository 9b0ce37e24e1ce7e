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
  outbox: {
    title: 'Sent messages',
    description: 'In the demo, no e-mail or text message leaves the portal. What would have been sent stays here.',
    to: 'To {{to}}',
    back: 'Back to the portal',
    empty: 'No messages yet',
    emptyAdvice: 'Invite a worker or publish payslips to see the messages.',
  },
  setup: {
    title: 'First set-up',
    description: 'Register your organization and the first person in HR, who will run the portal.',
    customer: 'Organization name',
    customerHint: 'The company or group. Its CNPJs are added later.',
    name: 'Your full name',
    cpf: 'Your CPF',
    email: 'Your e-mail (optional)',
    submit: 'Finish and sign in',
    done: 'This portal has already been set up.',
    toLogin: 'Go to sign-in',
    noToken: 'This link is incomplete',
    noTokenAdvice: 'Open the whole link that Crachá printed in the terminal when it started.',
  },
  inactive: {
    title: 'This user is inactive!',
    advice: 'Please contact your HR department.',
    back: 'Back to sign-in',
  },
} satisfies Translation<typeof portuguese>;
