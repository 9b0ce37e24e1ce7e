import { IconUserPlus } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'admissionsToReview',
    lists: { rh: 'admission-online?state=review' },
    icon: IconUserPlus,
    tone: 'warning',
    label: text('Admissões a conferir', 'Admissions to review', 'Admisiones por revisar'),
    next: text('Confira e aprove', 'Review and approve', 'Revise y apruebe'),
  },
] satisfies WaitingItem[];
