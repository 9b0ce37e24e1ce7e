import { Text, ThemeIcon } from '@mantine/core';
import { IconArrowBackUp, IconBell, IconCheck, IconFileImport, IconUpload, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { HandInDetail } from '../schemas.ts';
import classes from './hand-ins.module.css';

const icons = {
  asked: IconFileImport,
  answered: IconUpload,
  returned: IconArrowBackUp,
  approved: IconCheck,
  cancelled: IconX,
  reminded: IconBell,
};

export function History({ history }: Pick<HandInDetail, 'history'>): ReactElement {
  const { t } = useTranslation('hand-ins');
  return (
    <Section title={t('history')}>
      <ol className={classes.history}>
        {history.map(({ id, kind, by, note, at }) => {
          const Icon = icons[kind];
          return (
            <li key={id}>
              <ThemeIcon variant="light" size={28} radius="xl">
                <Icon size={16} aria-hidden />
              </ThemeIcon>
              <div>
                <Text size="sm" fw={580}>
                  {t(`event.${kind}`)}
                </Text>
                <Text fz={13} c="dimmed">
                  {by && `${by} · `}
                  <Instant value={at} />
                </Text>
                {note && (
                  <Text size="sm" mt={4} style={{ whiteSpace: 'pre-wrap' }}>
                    {note}
                  </Text>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
