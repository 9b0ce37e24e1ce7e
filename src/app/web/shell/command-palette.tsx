import { Modal, TextInput } from '@mantine/core';
import { IconCornerDownLeft, IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { fold } from '../../../rules/names.ts';
import type { MenuEntry } from '../areas/places.ts';
import classes from './command-palette.module.css';

interface CommandPaletteProps {
  entries: MenuEntry[];
  onClose: () => void;
}

/** Goes to a screen by its name, or to a list already searched for what was typed. */
export default function CommandPalette({ entries, onClose }: CommandPaletteProps): ReactElement {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const go = useGo();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  const search = typed.trim();
  const screens = entries.map((entry) => ({ ...entry, title: entry.label[language] }));
  const commands = [
    ...screens.filter(({ title, section }) => fold(`${title} ${section?.[language] ?? ''}`).includes(fold(search))),
    ...screens
      .filter(({ searchable }) => searchable && search)
      .map(({ to, title }) => ({
        to: withSearch(to, { search }),
        title: t('palette.searchIn', { search, list: title }),
        icon: IconSearch,
      })),
  ];

  function run(to: string): void {
    onClose();
    go(to);
  }

  function dismiss(): void {
    onClose();
    opener?.focus();
  }

  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: commands.length - 1 }[event.key];
    const chosen = commands[active];
    if (!chosen || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) run(chosen.to);
    else setActive((active + step) % commands.length);
  }

  return (
    <Modal.Root opened onClose={dismiss} size={560} radius="lg" yOffset="12dvh">
      <Modal.Overlay backgroundOpacity={0} />
      <Modal.Content aria-label={t('palette.open')} classNames={{ content: classes.palette }}>
        <TextInput
          data-autofocus
          role="combobox"
          aria-label={t('palette.hint')}
          aria-expanded={commands.length > 0}
          aria-controls={id}
          aria-activedescendant={commands[active] && `${id}-${active}`}
          autoComplete="off"
          placeholder={t('palette.hint')}
          variant="unstyled"
          size="lg"
          leftSection={<IconSearch size={19} aria-hidden />}
          value={typed}
          onKeyDown={steer}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            setActive(0);
          }}
        />
        <div id={id} role="listbox" aria-label={t('palette.results')} hidden={commands.length === 0}>
          {commands.map(({ to, title, icon: Icon }, at) => (
            <button
              key={to}
              id={`${id}-${at}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onPointerMove={() => setActive(at)}
              onClick={() => run(to)}
            >
              <Icon size={19} aria-hidden />
              <span>{title}</span>
              {at === active && <IconCornerDownLeft size={16} aria-hidden />}
            </button>
          ))}
        </div>
        {commands.length === 0 && <p role="status">{t('palette.nothing')}</p>}
      </Modal.Content>
    </Modal.Root>
  );
}
