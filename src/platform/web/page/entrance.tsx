import { Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { meStore, sessionStore } from '../session/session-store.ts';
import { useStore } from '../store.ts';
import { Logo, LogoMark } from '../theme/logo.tsx';
import classes from './entrance.module.css';

interface EntranceProps {
  title: string;
  description?: ReactNode;
  /** In the corner opposite the logo, such as the language menu. */
  corner?: ReactNode;
  /** Printed on the badge. By default, whoever is signed in. */
  badge?: { name: string; detail: string } | undefined;
  /** For long content: takes the room of the picture. */
  wide?: boolean;
  children: ReactNode;
}

/** The frame of the screens outside the areas: signing in and its steps. */
export function Entrance({ title, description, corner, badge, wide, children }: EntranceProps): ReactElement {
  useDocumentTitle(`${title} · Crachá`);
  return (
    <div className={classes.entrance} data-wide={wide || undefined}>
      <div className={classes.column}>
        <header className={classes.head}>
          <Logo />
          {corner}
        </header>
        <main className={classes.content}>
          <Stack gap="lg">
            <div>
              <Title order={1}>{title}</Title>
              {description && (
                <Text c="dimmed" fz={15} mt={6}>
                  {description}
                </Text>
              )}
            </div>
            {children}
          </Stack>
        </main>
      </div>
      {!wide && <HangingBadge badge={badge} />}
    </div>
  );
}

function HangingBadge({ badge }: Pick<EntranceProps, 'badge'>): ReactElement {
  const { t } = useTranslation();
  const me = useStore(meStore);
  const owner = useStore(sessionStore) && me;
  return (
    <div className={`${classes.picture} no-print`} aria-hidden>
      <div className={classes.hanging}>
        <div className={classes.strap} />
        <div className={classes.clip} />
        <div className={classes.card}>
          <div className={classes.slot} />
          <svg className={classes.photo} viewBox="0 0 96 96" aria-hidden="true">
            <circle cx="48" cy="38" r="17" />
            <path d="M13 96c1-22 15-35 35-35s34 13 35 35z" />
          </svg>
          <strong>{badge?.name || owner?.name || t('entrance.name')}</strong>
          <span>{badge?.detail || owner?.customer.name || t('entrance.detail')}</span>
          <div className={classes.cardFoot}>
            <LogoMark size={24} />
            <div className={classes.barcode} />
          </div>
        </div>
      </div>
      <p>{t('entrance.motto')}</p>
    </div>
  );
}
