import { Button, Divider, Stack, Text } from '@mantine/core';
import { IconKey, IconMail, IconQrcode } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmingSwitch } from '../../../platform/web/dialogs/confirming-switch.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { LoginBadge } from './login-badge.tsx';
import { useAccessActions } from './use-access-actions.tsx';
import type { Worker } from './worker.ts';

export function AccessCard({ worker }: { worker: Worker }): ReactElement {
  const { t } = useTranslation('workers');
  const access = useAccessActions();
  const { can, login } = worker;
  const look = { variant: 'default', justify: 'flex-start' } as const;

  return (
    <Section title={t('access.title')} actions={<LoginBadge login={login} />}>
      <Text size="sm" c="dimmed">
        {t(`access.state.${login}`)}
      </Text>
      {can.issueCredentials && (
        <Stack gap="xs">
          {can.invite && (
            <Button {...look} leftSection={<IconMail size={17} aria-hidden />} onClick={() => access.invite([worker])}>
              {t('invite.action')}
            </Button>
          )}
          <Button
            {...look}
            leftSection={<IconQrcode size={17} aria-hidden />}
            onClick={() => access.issueSlips([worker])}
          >
            {t('slips.action', { count: 1 })}
          </Button>
          <Button
            {...look}
            leftSection={<IconKey size={17} aria-hidden />}
            onClick={() => access.issuePassword(worker)}
          >
            {t('password.action')}
          </Button>
          {!can.invite && (
            <Text fz={13} c="dimmed">
              {t(worker.email ? 'access.noMailer' : 'access.noEmail')}
            </Text>
          )}
        </Stack>
      )}
      {can.setLoginStatus && (
        <>
          <Divider color="var(--line)" />
          <ConfirmingSwitch
            label={t('access.allowed')}
            checked={login !== 'blocked'}
            question={(allowed) => access.blockQuestion([worker], !allowed)}
            action={(allowed) => access.setBlocked([worker], !allowed)}
          />
        </>
      )}
      {access.dialogs}
    </Section>
  );
}
