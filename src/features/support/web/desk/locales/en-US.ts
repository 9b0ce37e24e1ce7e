import type { Translation } from '../../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  requests: 'Support requests',
  request: 'Request no. {{number}}',
  numbered: 'No. {{number}} · {{subject}}',
  subject: 'Subject',
  situation: 'State',
  openedBy: 'Opened by',
  updatedAt: 'Updated',
  from: 'Opened by {{name}}, of {{customer}}.',
  fromDesk: '{{name}}, of support',
  send: 'Send message',
  empty: 'No support requests',
  state: {
    open: 'Waiting for support',
    answered: 'Answered',
    closed: 'Closed',
  },
  customer: {
    title: 'Support',
    description: 'Ask those who run the portal for help, and follow their answers.',
    search: 'Number or subject',
    emptyNext: 'When you need help with the portal, open a request.',
    reply: 'Your message',
  },
  desk: {
    title: 'Support requests',
    description: "Requests for help from every customer's HR.",
    search: 'Number, subject or customer',
    emptyNext: "They appear here as soon as a customer's HR asks for help.",
    reply: 'Your answer',
  },
  admin: {
    title: 'Support',
    description: "Customers' requests, and what people think of the portal.",
    ratings: 'Ratings',
  },
  open: {
    action: 'Open a request',
    message: 'What happened?',
    messageHint: 'Say which screen you were on and what you expected. Write no passwords, pay or health data.',
    letsIn: 'Let support in to see what I see',
    confirm: 'Send request',
    done: 'Request opened. You will be notified when support answers.',
  },
  close: {
    action: 'Close request',
    title: 'Close request no. {{number}}?',
    effect: 'Nobody can write in it any more, and the access that it gave support ends at once. It cannot be reopened.',
    done: 'Request closed.',
    by: 'Closed by {{name}}.',
  },
  access: {
    title: 'Support access',
    none: "This request gives no access to the organisation's data.",
    given: 'Access given. Support enters from this request.',
    enterTitle: 'Enter {{name}}?',
  },
} satisfies Translation<typeof portuguese>;
