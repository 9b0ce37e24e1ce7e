import { Box, Divider, NavLink, SegmentedControl, Stack, Text, useMantineColorScheme } from '@mantine/core';
import {
  IconBuildingCommunity,
  IconDeviceMobileDown,
  IconLogout,
  IconSwitchHorizontal,
  IconUserCircle,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { changeLanguage, signOut } from '../../../features/identity/web/session.ts';
import { Person } from '../../../platform/web/display/person.tsx';
import { languageNames, useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { programmePrefix } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { languages } from '../../../rules/language.ts';
import { useInstall } from '../install/use-install.tsx';
import classes from './shell.module.css';
import { useMenu } from './use-menu.ts';

const colorSchemes = ['light', 'dark', 'auto'] as const;

export default function UserPanel({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation(['shell', 'common']);
  const { name, customer, customers, profiles, visit } = useMe();
  const area = useArea();
  const inProgramme = useMenu().table.prefix === programmePrefix;
  const seesProgramme = usePermission('card-programme.view');
  const install = useInstall();
  const leaving = useMutation({ mutationFn: signOut });
  const link = { component: Link, className: classes.panelLink, onClick: onClose };

  return (
    <>
      <Box p="md">
        <Person name={name} detail={customer.name} />
      </Box>
      <Divider />
      <Preferences />
      <Divider />
      <Box p={6}>
        {!visit && (
          <NavLink
            {...link}
            to={`/${area}/minha-conta`}
            label={t('myAccount')}
            leftSection={<IconUserCircle size={18} aria-hidden />}
          />
        )}
        {(inProgramme || seesProgramme) && (
          <NavLink
            {...link}
            to={inProgramme ? '/admin' : `/${programmePrefix}`}
            label={t(inProgramme ? 'toPlatform' : 'toProgramme')}
            leftSection={<IconSwitchHorizontal size={18} aria-hidden />}
          />
        )}
        {profiles
          .filter((profile) => profile.area !== area)
          .map((profile) => (
            <NavLink
              key={profile.area}
              {...link}
              to={`/${profile.area}`}
              label={t('switchProfile', { role: t(`common:role.${profile.role}`) })}
              leftSection={<IconSwitchHorizontal size={18} aria-hidden />}
            />
          ))}
        {customers.length > 1 && (
          <NavLink
            {...link}
            to="/grupo-acesso"
            label={t('switchCustomer')}
            leftSection={<IconBuildingCommunity size={18} aria-hidden />}
          />
        )}
        {install && (
          <NavLink
            component="button"
            className={classes.panelLink}
            label={t('install')}
            leftSection={<IconDeviceMobileDown size={18} aria-hidden />}
            onClick={install}
          />
        )}
        <NavLink
          component="button"
          className={classes.panelLink}
          label={t('common:action.signOut')}
          leftSection={<IconLogout size={18} aria-hidden />}
          onClick={() => leaving.mutate()}
        />
      </Box>
    </>
  );
}

function Preferences(): ReactElement {
  const { t } = useTranslation(['shell', 'common']);
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const languageChange = useMutation({ mutationFn: changeLanguage });
  return (
    <Stack gap={4} px="md" pt="sm" pb="md">
      <Text size="xs" c="dimmed" fw={540}>
        {t('common:language')}
      </Text>
      <SegmentedControl
        aria-label={t('common:language')}
        data={languages.map((value) => ({ value, label: <span lang={value}>{languageNames[value]}</span> }))}
        value={useLanguage()}
        onChange={(language) => languageChange.mutate(language)}
      />
      <Text size="xs" c="dimmed" fw={540} mt={8}>
        {t('theme.label')}
      </Text>
      <SegmentedControl
        aria-label={t('theme.label')}
        data={colorSchemes.map((value) => ({ value, label: t(`theme.${value}`) }))}
        value={colorScheme}
        onChange={setColorScheme}
      />
    </Stack>
  );
}
