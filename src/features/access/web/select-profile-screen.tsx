import { Stack, Title } from '@mantine/core';
import { IconBuildingCommunity } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../../platform/web/display/choice.tsx';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { useMe } from '../../../platform/web/session/use-me.ts';
import { LanguageMenu } from '../../identity/web/language-menu.tsx';
import { iconOfRole } from '../../identity/web/role-icons.ts';
import { switchCustomer } from '../../identity/web/session.ts';
import { SignOutButton } from '../../identity/web/sign-out-button.tsx';
import { useMoveOn } from '../../identity/web/way-in.ts';

export default function SelectProfileScreen(): ReactElement {
  const { t } = useTranslation(['access', 'common']);
  const { customer, profiles } = useMe();
  const inactive = profiles.length === 0;

  return (
    <Entrance
      title={t(inactive ? 'inactive.title' : 'title')}
      description={t(inactive ? 'inactive.advice' : 'description')}
      corner={<LanguageMenu />}
    >
      {!inactive && (
        <Stack component="section" gap="xs">
          <Title order={2} fz="sm" fw={560}>
            {t('profilesAt', { customer: customer.name })}
          </Title>
          {profiles.map(({ role, area }) => (
            <Choice
              key={role}
              to={`/${area}`}
              icon={iconOfRole(role)}
              title={t(`common:role.${role}`)}
              detail={(role === 'RH' || role === 'GESTOR' || role === 'EMPREGADO') && t(`purpose.${role}`)}
            />
          ))}
        </Stack>
      )}
      <OtherCustomers />
      {inactive ? <SignOutButton variant="default">{t('inactive.back')}</SignOutButton> : <SignOutButton />}
    </Entrance>
  );
}

function OtherCustomers(): ReactElement | null {
  const { t } = useTranslation('access');
  const { customer, customers } = useMe();
  const switching = useMutation({ mutationFn: switchCustomer, onSuccess: useMoveOn() });
  const others = customers.filter(({ id }) => id !== customer.id);
  if (others.length === 0) return null;
  return (
    <Stack component="section" gap="xs">
      <Title order={2} fz="sm" fw={560}>
        {t('otherCustomers')}
      </Title>
      {others.map(({ id, name }) => (
        <Choice
          key={id}
          icon={IconBuildingCommunity}
          title={name}
          loading={switching.isPending && switching.variables === id}
          onClick={() => switching.mutate(id)}
        />
      ))}
    </Stack>
  );
}
