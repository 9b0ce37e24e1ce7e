import { Anchor, Divider, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Choice } from '../../../platform/web/display/choice.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { iconOfRole } from './role-icons.ts';
import { signIn } from './session.ts';

export function DemoAccounts({ onSignedIn }: { onSignedIn: () => void }): ReactElement {
  const { t } = useTranslation(['identity', 'common']);
  const demo = api.useQuery('get', '/api/v1/demo');
  const entering = useMutation({ mutationFn: signIn, onSuccess: onSignedIn });

  return (
    <Stack component="section" gap="xs" aria-label={t('demo.accounts')}>
      <Divider label={t('demo.accounts')} mb={4} />
      <Loaded query={demo}>
        {({ accounts }) =>
          accounts.map(({ role, customer, login, password }) => (
            <Choice
              key={`${role} ${customer} ${login}`}
              icon={iconOfRole(role)}
              title={t(`common:role.${role}`)}
              detail={customer}
              loading={entering.isPending && entering.variables.login === login}
              onClick={() => entering.mutate({ login, password })}
            />
          ))
        }
      </Loaded>
      <Text fz={13} c="dimmed" ta="center" mt={4}>
        {t('demo.fictional')}{' '}
        <Anchor component={Link} to="/demo/outbox" inherit underline="always">
          {t('demo.seeOutbox')}
        </Anchor>
      </Text>
    </Stack>
  );
}
