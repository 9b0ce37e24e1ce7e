import { Button, Center, Loader } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';

export function ScreenPending(): ReactElement {
  const { t } = useTranslation();
  return (
    <Center h="50dvh" role="status" aria-label={t('loading')}>
      <Loader size="sm" />
    </Center>
  );
}

/** Most often the screen's script did not arrive: the network dropped, or the portal has been updated since. */
export function ScreenFailure(): ReactElement {
  const { t } = useTranslation('shell');
  return (
    <div role="alert">
      <EmptyState
        icon={IconAlertTriangle}
        tone="danger"
        title={t('failure.title')}
        description={t('failure.description')}
        action={<Button onClick={() => location.reload()}>{t('failure.reload')}</Button>}
      />
    </div>
  );
}
