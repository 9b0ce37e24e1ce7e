import { SimpleGrid, Stack, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatCard } from '../../../platform/web/display/stat-card.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { holds } from '../../../platform/web/session/profiles.ts';
import { useProfile } from '../../../platform/web/session/use-me.ts';
import { waitingIn } from './waiting-items.ts';
import { WaitingRows } from './waiting-rows.tsx';

/** With more than this, only the most urgent stay as figures, and the others are rows. */
const mostFigures = 10;

/** What waits for a member of staff, most urgent first. */
export function WaitingFigures({ counts }: { counts: Record<string, number> }): ReactElement {
  const { t } = useTranslation('start');
  const language = useLanguage();
  const profile = useProfile();
  const seeList = { 'pt-BR': t('seeList'), 'en-US': t('seeList'), es: t('seeList') };
  const waiting = waitingIn(useArea(), counts);
  const figures = waiting.length > mostFigures ? mostFigures / 2 : mostFigures;
  const shown = waiting.slice(0, figures);
  const rest = waiting
    .slice(figures)
    .filter(({ count }) => count > 0)
    .map((item) => (holds(profile, item.permission) ? item : { ...item, next: seeList }));
  // Rows of equal length: nine figures go in five and four, and not in eight and one.
  const columns = (most: number): number => Math.max(Math.ceil(shown.length / Math.ceil(shown.length / most)), 3);
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{t(shown.some(({ count }) => count > 0) ? 'hr.waiting' : 'hr.nothingWaits')}</Title>
      {shown.length > 0 && (
        <SimpleGrid cols={{ base: 2, sm: 3, lg: columns(5) }} spacing="sm">
          {shown.map(({ id, icon, label, count, tone, to, next, permission }) => (
            <StatCard
              key={id}
              icon={icon}
              label={label[language]}
              value={count}
              {...(count > 0
                ? { tone, to, hint: holds(profile, permission) ? next[language] : t('seeList') }
                : { tone: 'neutral', hint: t('hr.upToDate') })}
            />
          ))}
        </SimpleGrid>
      )}
      {rest.length > 0 && <WaitingRows items={rest} inColumns />}
    </Stack>
  );
}
