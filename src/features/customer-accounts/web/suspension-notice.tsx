import { Box } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';

/** Above every screen of a suspended customer. */
export default function SuspensionNotice(): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const works = useArea() === 'trabalhador';
  return (
    <Box maw="76rem" mx="auto" mb="md" className="no-print">
      <Notice tone={works ? 'info' : 'warning'} title={t(works ? 'suspended.workerTitle' : 'suspended.staffTitle')}>
        {t(works ? 'suspended.worker' : 'suspended.staff')}
      </Notice>
    </Box>
  );
}
