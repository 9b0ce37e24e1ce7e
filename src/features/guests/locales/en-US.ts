import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Type the access code',
  description: 'It came in a separate message, or was handed to you with the link.',
  code: 'Access code',
  enter: 'Enter',
  leave: 'Leave',
  ended: 'Your session has ended. Type the code again to carry on where you stopped.',
  noLink: {
    title: 'Open the link that you received',
    next: 'This page opens from the link that was sent by e-mail or text message, or handed to you. If you no longer have it, ask its sender for another.',
  },
  badge: {
    name: 'Guest',
    detail: 'Access by invitation',
  },
} satisfies Translation<typeof portuguese>;
