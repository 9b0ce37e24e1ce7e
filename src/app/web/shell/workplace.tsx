import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe, useProfile } from '../../../platform/web/session/use-me.ts';

/** Which customer this is, and in which role: someone who serves several must never have to wonder. */
export function Workplace(): ReactElement {
  const { t } = useTranslation();
  const { customer } = useMe();
  const profile = useProfile();
  return (
    <div style={{ flex: 1, minWidth: 0 }}>
      <Text size="sm" fw={600} lh={1.25} truncate>
        {customer.name}
      </Text>
      <Text size="xs" c="dimmed" lh={1.25} truncate>
        {profile && t(`role.${profile.role}`)}
      </Text>
    </div>
  );
}
