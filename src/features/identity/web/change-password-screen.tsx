import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { PasswordForm } from './password-form.tsx';
import { useMoveOn } from './way-in.ts';

export default function ChangePasswordScreen(): ReactElement {
  const { t } = useTranslation(['identity', 'common']);
  const moveOn = useMoveOn();

  function finish(): void {
    showSuccess(t('change.done'));
    moveOn();
  }

  return (
    <Entrance title={t('change.title')} description={t('change.description')} corner={<LanguageMenu />}>
      <PasswordForm
        currentLabel={t('change.current')}
        submitLabel={t('change.submit')}
        onChanged={finish}
        wayOut={
          <Button variant="subtle" color="gray" size="md" onClick={moveOn}>
            {t('common:action.cancel')}
          </Button>
        }
      />
    </Entrance>
  );
}
