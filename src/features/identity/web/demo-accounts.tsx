import { Anchor, Divider, Stack, Text, Title } from '@mantine/core';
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
    <Stack component="section" gap="sm" aria-label={t('demo.accounts')}>
      <Divider label={t('demo.accounts')} />
      <Loaded query={demo}>
        {({ accounts }) =>
          [...new Set(accounts.map(({ customer }) => customer))].map((customer) => (
            <Stack key={customer} gap={6}>
              <Title order={2} fz="sm" fw={560}>
                {customer}
              </Title>
              {accounts
                .filter((account) => account.customer === customer)
                .map(({ role, name, company, login, password }) => (
                  <Choice
                    key={`${role} ${login}`}
                    icon={iconOfRole(role)}
                    title={t(`common:role.${role}`)}
                    detail={company ? t('demo.limited', { name, company }) : name}
                    loading={entering.isPending && entering.variables.login === login}
                    onClick={() => entering.mutate({ login, password })}
                  />
                ))}
            </Stack>
          ))
        }
      </Loaded>
      <Text fz={13} c="dimmed" ta="center">
        {t('demo.fictional')}{' '}
        <Anchor component={Link} to="/demo/outbox" inherit underline="always">
          {t('demo.seeOutbox')}
        </Anchor>
      </Text>
    </Stack>
  );
}
