import { Box, Divider, NavLink, Title } from '@mantine/core';
import { IconApi, IconChevronDown, IconExternalLink, IconShieldLock, IconStar } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { holds } from '../../../platform/web/session/profiles.ts';
import { useMe, useProfile } from '../../../platform/web/session/use-me.ts';
import { useVisit } from '../../../platform/web/session/use-visit.ts';
import { commandKey } from '../shell/command-key.ts';
import shell from '../shell/shell.module.css';
import classes from './help-panel.module.css';
import { questionsOf } from './questions.ts';

interface HelpPanelProps {
  onClose: () => void;
  onRate: () => void;
}

export default function HelpPanel({ onClose, onRate }: HelpPanelProps): ReactElement {
  const { t } = useTranslation('help');
  const area = useArea();
  const profile = useProfile();
  const { dormant } = useMe();
  const visit = useVisit();
  const isStaff = area !== 'trabalhador';
  const shortcuts = [
    ...(isStaff ? [{ id: 'palette', keys: `${commandKey} K` } as const] : []),
    { id: 'help', keys: `${commandKey} /` },
    { id: 'close', keys: 'Esc' },
    { id: 'move', keys: 'Tab' },
  ] as const;

  return (
    <>
      <Title order={2} fz={15} p="md">
        {t('title')}
      </Title>
      <Divider />
      <Box p={6}>
        {questionsOf[area]
          .filter(({ permission, onceUsed }) => holds(profile, permission) && !dormant.some((id) => id === onceUsed))
          .map(({ id }) => (
            <Topic key={id} title={t(`answers.${id}.question`)}>
              <p>{t(`answers.${id}.answer`)}</p>
            </Topic>
          ))}
        <Topic title={t('shortcuts.title')}>
          <dl>
            {shortcuts.map(({ id, keys }) => (
              <div key={id}>
                <dt>{t(`shortcuts.${id}`)}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </Topic>
      </Box>
      <Divider />
      <Box p={6}>
        {!visit && (
          <NavLink
            component="button"
            className={shell.panelLink}
            label={t('rate')}
            leftSection={<IconStar size={18} aria-hidden />}
            onClick={onRate}
          />
        )}
        <NavLink
          component={Link}
          className={shell.panelLink}
          to={withSearch('/politica-privacidade', { redirect: location.pathname + location.search })}
          label={t('privacyPolicy')}
          leftSection={<IconShieldLock size={18} aria-hidden />}
          onClick={onClose}
        />
        {isStaff && (
          <NavLink
            className={shell.panelLink}
            href="/api/v1/openapi.json"
            target="_blank"
            label={t('apiDocument')}
            leftSection={<IconApi size={18} aria-hidden />}
            rightSection={<IconExternalLink size={16} role="img" aria-label={t('newTab')} />}
          />
        )}
      </Box>
    </>
  );
}

function Topic({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details name="help" className={classes.topic}>
      <summary>
        {title}
        <IconChevronDown size={16} aria-hidden />
      </summary>
      {children}
    </details>
  );
}
