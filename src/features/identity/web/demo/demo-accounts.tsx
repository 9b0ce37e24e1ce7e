import { Anchor, Divider, Loader, Stack, Text, Title } from '@mantine/core';
import { IconSignature, IconUserPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Role } from '../../../../platform/shared/roles.ts';
import { api } from '../../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../../platform/web/api/types.ts';
import { Choice } from '../../../../platform/web/display/choice.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { stepOwed } from '../next-stop.ts';
import { iconOfRole } from '../role-icons.ts';
import { signIn } from '../session.ts';
import { useCaptcha } from '../use-captcha.tsx';
import { currentStanding } from '../way-in.ts';
import classes from './demo-accounts.module.css';

type Account = ResponseOf<'get', '/api/v1/demo'>['accounts'][number];

interface DemoAccountsProps {
  only: Role | undefined;
  onSignedIn: () => void;
}

export default function DemoAccounts({ only, onSignedIn }: DemoAccountsProps): ReactElement {
  const { t } = useTranslation('identity');
  const { withCaptcha, captchaStatus } = useCaptcha();
  const demo = api.useQuery('get', '/api/v1/demo', undefined, {
    select: ({ accounts, signer, hire }) => ({
      accounts: accounts.filter(({ role }) => role === (only ?? role)),
      signer: only ? null : signer,
      hire: only ? null : hire,
    }),
  });
  const entering = useMutation({
    mutationFn: async ({ login, password, totpSecret }: Account) => {
      await withCaptcha((captcha) => signIn({ login, password, captcha }));
      if (!totpSecret || stepOwed(currentStanding()) !== 'code') return;
      await (await import('./give-demo-code.ts')).giveDemoCode(totpSecret);
    },
    onSuccess: onSignedIn,
  });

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
              <div className={classes.accounts}>
                {accounts
                  .filter((account) => account.customer === customer)
                  .map((account) => (
                    <AccountButton
                      key={account.login}
                      account={account}
                      loading={entering.isPending && entering.variables.login === account.login}
                      onClick={() => !entering.isPending && entering.mutate(account)}
                    />
                  ))}
              </div>
            </Stack>
          ))
        }
      </Loaded>
      {demo.data?.signer && <GuestLink guest="signer" pass={demo.data.signer} />}
      {demo.data?.hire && <GuestLink guest="hire" pass={demo.data.hire} />}
      {captchaStatus}
      <Text fz={13} c="dimmed" ta="center">
        {t('demo.fictional')}{' '}
        <Anchor component={Link} to="/demo/outbox" inherit underline="always">
          {t('demo.seeOutbox')}
        </Anchor>
      </Text>
    </Stack>
  );
}

const guestScreens = {
  signer: { path: '/signature/documentlist', icon: IconSignature },
  hire: { path: '/admissao', icon: IconUserPlus },
};

interface GuestLinkProps {
  guest: keyof typeof guestScreens;
  pass: { accessToken: string; accessCode: string };
}

function GuestLink({ guest, pass }: GuestLinkProps): ReactElement {
  const { t } = useTranslation('identity');
  const { path, icon } = guestScreens[guest];
  return (
    <Choice
      to={`${path}#token=${pass.accessToken}&code=${pass.accessCode}`}
      icon={icon}
      title={t(`demo.${guest}`)}
      detail={t(`demo.${guest}Detail`)}
    />
  );
}

interface AccountButtonProps {
  account: Account;
  loading: boolean;
  onClick: () => void;
}

function AccountButton({ account, loading, onClick }: AccountButtonProps): ReactElement {
  const { t } = useTranslation(['identity', 'common']);
  const { role, name, company, customers } = account;
  const Icon = iconOfRole(role);
  return (
    <button type="button" className={classes.account} aria-busy={loading} onClick={onClick}>
      {loading ? <Loader size={16} /> : <Icon size={16} aria-hidden />}
      <span>{t(`common:role.${role}`)}</span>{' '}
      <small>
        {company && t('demo.limited', { name, company })}
        {!company && (customers > 1 ? t('demo.several', { name, customers }) : name)}
      </small>
    </button>
  );
}
