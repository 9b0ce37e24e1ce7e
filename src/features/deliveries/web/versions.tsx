import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { DeliveryDetail } from './delivery.ts';

interface VersionsProps {
  delivery: DeliveryDetail;
  /** The screen of a version. */
  linkTo: (id: string) => string;
}

/** Says that this version is no longer the one that counts, and leads to the one that does. */
export function StandingNotice({ delivery, linkTo }: VersionsProps): ReactElement | null {
  const { t } = useTranslation('deliveries');
  const { standing, versions } = delivery;
  if (standing === 'current') return null;
  const current = versions.find((version) => version.standing === 'current');
  return (
    <Notice tone="warning" title={t(`versions.${standing}.title`)}>
      {t(`versions.${standing}.description`)}
      {current && (
        <Anchor component={Link} to={linkTo(current.id)} display="block" inherit fw={560} py={6} underline="always">
          {t('versions.openCurrent')}
        </Anchor>
      )}
    </Notice>
  );
}

export function Versions({ delivery, linkTo }: VersionsProps): ReactElement | null {
  const { t } = useTranslation('deliveries');
  if (delivery.versions.length < 2) return null;
  return (
    <Section title={t('versions.title')}>
      <Stack component="ol" gap="sm" m={0} p={0}>
        {delivery.versions.map(({ id, version, standing, publishedAt }) => (
          <Group component="li" key={id} justify="space-between" gap="xs" wrap="nowrap">
            <div>
              {id === delivery.id ? (
                <Text fz={15} fw={560} aria-current="page">
                  {t('versions.onScreen', { version })}
                </Text>
              ) : (
                <Anchor component={Link} to={linkTo(id)} fz={15} fw={560} underline="always">
                  {t('versions.numbered', { version })}
                </Anchor>
              )}
              <Text fz={13} c="dimmed">
                <Instant value={publishedAt} />
              </Text>
            </div>
            <StatusBadge tone={standing === 'current' ? 'accent' : 'neutral'}>{t(`standing.${standing}`)}</StatusBadge>
          </Group>
        ))}
      </Stack>
    </Section>
  );
}
